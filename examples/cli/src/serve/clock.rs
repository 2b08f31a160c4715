//! The time that the players are charged: what has passed while the server was running.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use tokio::time::{self, Instant};

/// How often the clock is read, at the least.
pub const TICK: Duration = Duration::from_millis(100);

#[derive(Clone)]
pub struct Clock(Rc<Cell<(Instant, Duration)>>);

impl Clock {
    pub fn start() -> Clock {
        Clock(Rc::new(Cell::new((Instant::now(), Duration::ZERO))))
    }

    /// In milliseconds, as the library takes them. A gap between two readings means that the server was paused.
    pub fn now(&self) -> u64 {
        let ((read_at, before), now) = (self.0.get(), Instant::now());
        let passed = before + (now - read_at).min(TICK * 3 / 2);
        self.0.set((now, passed));
        passed.as_millis() as u64
    }

    pub async fn sleep_until(&self, deadline: Option<u64>) {
        match deadline {
            Some(deadline) => time::sleep(Duration::from_millis(deadline.saturating_sub(self.now()))).await,
            None => std::future::pending().await,
        }
    }
}
