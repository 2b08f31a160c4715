# make GRIDSTONE=FOLDER [CORE=cortex-m0|cortex-m4f|rv32imc] [emulate]
# FOLDER is the unpacked release archive for that core.
CORE ?= cortex-m0
SOURCE ?= c/main.c
ELF ?= build/$(CORE).elf

CC_cortex-m0 = arm-none-eabi-gcc -mthumb -mcpu=cortex-m0
CC_cortex-m4f = arm-none-eabi-gcc -mthumb -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16
CC_rv32imc = clang --target=riscv32-unknown-elf -march=rv32imc -mno-relax -fuse-ld=lld
LIBS_cortex-m0 = -lgcc
LIBS_cortex-m4f = -lgcc

QEMU_cortex-m0 = qemu-system-arm -M microbit -icount shift=7
QEMU_cortex-m4f = qemu-system-arm -M mps2-an386 -icount shift=7
QEMU_rv32imc = qemu-system-riscv32 -M virt -bios none -icount shift=0

$(ELF): $(SOURCE) $(wildcard boards/*) $(GRIDSTONE)/lib/libgridstone.a
	@mkdir -p $(@D)
	$(CC_$(CORE)) -std=c99 -Os -Wall -Wextra -Werror -ffreestanding -ffunction-sections -fdata-sections $(CFLAGS) \
	    -Iboards -I$(GRIDSTONE)/include $(SOURCE) boards/start.c boards/$(CORE).c $(GRIDSTONE)/lib/libgridstone.a \
	    -nostdlib $(LIBS_$(CORE)) -Wl,--gc-sections,-T,boards/$(CORE).ld,-T,boards/sections.ld -o $@

.PHONY: emulate run
emulate: $(ELF)
	@$(MAKE) -s run

# Runs any ELF, with the serial port on this terminal. Without `mux`, QEMU can miss that the
# micro:bit has begun to listen.
run:
	@$(QEMU_$(CORE)) -display none -monitor none -chardev stdio,id=port,mux=on -serial chardev:port \
	    -nic none -no-reboot -kernel $(ELF)
