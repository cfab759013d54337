/** Makes the function that writes a number with its noun, by the plural rules of a language. */
export function countingIn(language: string) {
  const rules = new Intl.PluralRules(language);
  return (n: number, one: string, many = `${one}s`) => `${n} ${rules.select(n) === "one" ? one : many}`;
}
