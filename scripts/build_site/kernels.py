"""python -m scripts.build_site.kernels FILE: compiles the table's kernels into one WebAssembly module.

Numba turns each kernel into LLVM's code as usual, but optimises nothing, so that no size of a pointer is
built in. LLVM then optimises all of it for WebAssembly. Its object file needs no linker, since there is only
one. `palazzo/browser/kernels.py` calls the result.
"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_type_hints

os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")  # read at Numba's import

from llvmlite import binding as llvm
from llvmlite import ir

import palazzo.table.registry  # noqa: F401  (with every kernel that a table calls)
from palazzo.world import jit
from palazzo.world.compiled import Kernel, imported_kernels, register_helpers

_TARGET = "wasm32-unknown-unknown"
_WORD = ir.IntType(64)
_HOST_LINES = re.compile(r"^target (triple|datalayout) = .*$", re.MULTILINE)


def compile_kernels() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TARGET).create_target_machine(opt=3, codemodel="default")
    register_helpers()
    module, *others = (_parsed(text, machine) for each in imported_kernels() for text in _code_of(each))
    for other in others:
        module.link_in(other)
    entries = {each.name for each in imported_kernels()}
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name not in entries:
            symbol.linkage = "internal"  # so that what only Python would call is dropped
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def _parsed(text: str, machine: llvm.TargetMachine) -> llvm.ModuleRef:
    module = llvm.parse_assembly(_HOST_LINES.sub("", text))
    module.triple, module.data_layout = _TARGET, str(machine.target_data)
    return module


def _code_of(kernel: Kernel[..., Any]) -> Iterator[str]:
    """A kernel as Numba compiles it, and its entry."""
    dispatcher: Any = jit.dispatcher(kernel.function, None)
    (compiled,) = dispatcher.overloads.values()
    convention, signature = compiled.target_context.call_conv, compiled.signature
    annotated = jit.numba_type(get_type_hints(kernel.function, include_extras=True)["return"])
    if convention.get_return_type(annotated) != convention.get_return_type(signature.return_type):
        raise TypeError(f"{kernel.name} returns {signature.return_type}, and its annotation says {annotated}")
    yield compiled.library.get_llvm_str()
    function_type = convention.get_function_type(signature.return_type, signature.args)
    yield _entry(kernel.name, compiled.fndesc.mangled_name, function_type)


def _entry(name: str, compiled_name: str, compiled_type: ir.FunctionType) -> str:
    """An exported function that reads a kernel's arguments from words, and writes its result over them.

    It returns Numba's status, which is 0 unless the kernel has raised an exception.
    """
    module = ir.Module()
    entry = ir.Function(module, ir.FunctionType(compiled_type.return_type, [_WORD.as_pointer()]), name)
    code, (words,) = ir.IRBuilder(entry.append_basic_block()), entry.args
    result_type, error_type, *argument_types = compiled_type.args

    def word(number: int, kind: ir.Type) -> ir.Value:
        return code.bitcast(code.gep(words, [_WORD(number)]), kind.as_pointer())

    result, error = code.alloca(result_type.pointee), code.alloca(error_type.pointee)
    arguments = [code.load(word(number, kind)) for number, kind in enumerate(argument_types)]
    status = code.call(ir.Function(module, compiled_type, compiled_name), [result, error, *arguments])
    for number, value in enumerate(_flattened(code, code.load(result))):
        code.store(_WORD(0), word(number, _WORD))  # a pointer or a truth value fills only part of it
        code.store(value, word(number, value.type))
    code.ret(status)
    return str(module).replace(")\n{", f') "wasm-export-name"="{name}"\n{{')


def _flattened(code: ir.IRBuilder, value: ir.Value) -> Iterator[ir.Value]:
    if isinstance(value.type, ir.Aggregate):
        for index in range(len(value.type.elements)):
            yield from _flattened(code, code.extract_value(value, index))
    else:
        yield value


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(compile_kernels())
