//! The semaphore that counts the batches of a stream that have run.

use crate::error::Checked;
use crate::logical::Logical;
use ash::vk;
use hipparcos_device::Result;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// A wait polls for this long before it sleeps, since waking takes longer than a short kernel.
const POLLING: Duration = Duration::from_micros(200);

/// A driver may notice a lost device only when it is called.
const SLEEP_NANOSECONDS: u64 = 100_000_000;

struct Semaphore {
    logical: Arc<Logical>,
    raw: vk::Semaphore,
    /// A value that it is known to have reached.
    seen: AtomicU64,
}

/// The end of one batch.
#[derive(Clone)]
pub struct Point {
    semaphore: Arc<Semaphore>,
    value: u64,
}

impl Point {
    /// It is reached already.
    pub fn on_new_semaphore(logical: &Arc<Logical>) -> Result<Self> {
        let mut kind =
            vk::SemaphoreTypeCreateInfo::default().semaphore_type(vk::SemaphoreType::TIMELINE);
        let info = vk::SemaphoreCreateInfo::default().push_next(&mut kind);
        let semaphore = Arc::new(Semaphore {
            // SAFETY: the structure is complete.
            raw: unsafe { logical.device.create_semaphore(&info, None) }.of("vkCreateSemaphore")?,
            logical: logical.clone(),
            seen: AtomicU64::new(0),
        });
        Ok(Self {
            semaphore,
            value: 0,
        })
    }

    pub fn next(&self) -> Self {
        let (semaphore, value) = (self.semaphore.clone(), self.value + 1);
        Self { semaphore, value }
    }

    /// Whether both are one stream's.
    pub fn is_beside(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.semaphore, &other.semaphore)
    }

    pub fn is_at_or_before(&self, other: &Self) -> bool {
        self.is_beside(other) && self.value <= other.value
    }

    pub fn raw(&self) -> (vk::Semaphore, u64) {
        (self.semaphore.raw, self.value)
    }

    pub fn is_reached(&self) -> Result<bool> {
        let Semaphore { logical, raw, seen } = &*self.semaphore;
        if seen.load(Ordering::Acquire) >= self.value {
            return Ok(true);
        }
        // SAFETY: the semaphore is this device's.
        let now = unsafe { logical.device.get_semaphore_counter_value(*raw) };
        // A driver may tell of a lost device by the largest value.
        let now = now.and_then(|now| {
            (now != u64::MAX)
                .then_some(now)
                .ok_or(vk::Result::ERROR_DEVICE_LOST)
        });
        let now = now.of("vkGetSemaphoreCounterValue")?;
        seen.fetch_max(now, Ordering::AcqRel);
        Ok(now >= self.value)
    }

    pub fn wait(&self) -> Result<()> {
        let (Semaphore { logical, raw, .. }, start) = (&*self.semaphore, Instant::now());
        let (semaphores, values) = ([*raw], [self.value]);
        let info = vk::SemaphoreWaitInfo::default()
            .semaphores(&semaphores)
            .values(&values);
        while !self.is_reached()? {
            if !logical.description.info.is_gpu || start.elapsed() > POLLING {
                // SAFETY: the semaphore is this device's.
                match unsafe { logical.device.wait_semaphores(&info, SLEEP_NANOSECONDS) } {
                    Err(vk::Result::TIMEOUT) => {}
                    woken => {
                        return woken
                            .of("vkWaitSemaphores")
                            .and_then(|()| self.is_reached().map(drop));
                    }
                }
            }
        }
        Ok(())
    }
}

impl Drop for Semaphore {
    fn drop(&mut self) {
        // SAFETY: each batch that uses it keeps it alive.
        unsafe { self.logical.device.destroy_semaphore(self.raw, None) };
    }
}
