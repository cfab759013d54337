"""`python -m palazzo`."""

from palazzo.cli import main

if __name__ == "__main__":
    main()
