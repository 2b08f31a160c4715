/* Follows a board's MEMORY. The stack has the RAM that nothing else takes. */
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata* .srodata*) . = ALIGN(4); } > FLASH
    .data : { data_start = .; *(.data* .sdata*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    .bss (NOLOAD) : { *(.bss* .sbss* COMMON) . = ALIGN(4); bss_end = .; } > RAM
    /DISCARD/ : { *(.ARM.exidx* .eh_frame*) }
}
ENTRY(reset)
data_image = LOADADDR(.data);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
ASSERT(stack_top - bss_end >= 3K, "less than 3 KiB is left for the stack")
