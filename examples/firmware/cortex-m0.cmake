# A toolchain file: cmake -B build --toolchain cortex-m0.cmake -Dgridstone_DIR=FOLDER/lib/cmake/gridstone
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mthumb -mcpu=cortex-m0 -Os -ffreestanding -ffunction-sections -fdata-sections")
# No program links without a board's start-up code.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
