"""PlatformIO runs this to link the archive that suits the board."""

from pathlib import Path

from SCons.Script import Import  # type: ignore[import-not-found]

Import("env")
env = globals()["env"]
compiler, flags = env.subst("$CC"), env.subst("$CCFLAGS $CFLAGS $LINKFLAGS")
if "riscv32" in compiler:
    core = "riscv"
elif "arm-none-eabi" in compiler:
    core = "arm-hard" if "-mfloat-abi=hard" in flags else "arm"
else:
    core = env.BoardConfig().get("build.mcu", "")
folder = Path("lib", core).resolve()
if not (folder / "libgridstone.a").exists():
    raise SystemExit(f"gridstone has no archive for this board. Build one, and put it in {folder}.")
env.Append(LIBPATH=[str(folder)], LIBS=["gridstone"])
