//! Starts the micro:bit's serial port, and reads and writes it. Your board's HAL goes here.

use core::fmt;

#[derive(Clone, Copy)]
enum Register {
    StartRx = 0x000,
    StartTx = 0x008,
    RxReady = 0x108,
    TxReady = 0x11c,
    Enable = 0x500,
    TxPin = 0x50c,
    RxPin = 0x514,
    Rx = 0x518,
    Tx = 0x51c,
    Baud = 0x524,
}

impl Register {
    fn address(self) -> *mut u32 {
        (0x4000_2000 + self as usize) as *mut u32
    }

    fn get(self) -> u32 {
        // SAFETY: every `Register` is one of the nRF51's UART.
        unsafe { self.address().read_volatile() }
    }

    fn set(self, value: u32) {
        // SAFETY: every `Register` is one of the nRF51's UART, which cannot reach memory.
        unsafe { self.address().write_volatile(value) }
    }
}

pub struct Serial(());

impl Serial {
    /// At 115200 baud, on the pins that lead to USB.
    pub fn start() -> Serial {
        use Register::*;
        for (register, value) in
            [(Enable, 4), (TxPin, 24), (RxPin, 25), (Baud, 0x01d7_e000), (StartTx, 1), (StartRx, 1)]
        {
            register.set(value);
        }
        Serial(())
    }

    /// The next byte with its echo, or `None` at the end of a line.
    pub fn read(&mut self) -> Option<u8> {
        while Register::RxReady.get() == 0 {}
        Register::RxReady.set(0);
        let byte = Some(Register::Rx.get() as u8).filter(|byte| !b"\r\n".contains(byte));
        self.write(byte.unwrap_or(b'\n'));
        byte
    }

    fn write(&mut self, byte: u8) {
        if byte == b'\n' {
            self.write(b'\r');
        }
        Register::TxReady.set(0);
        Register::Tx.set(byte.into());
        while Register::TxReady.get() == 0 {}
    }
}

impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| self.write(byte));
        Ok(())
    }
}
