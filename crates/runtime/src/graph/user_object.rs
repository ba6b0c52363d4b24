//! Resources of the program's whose life graphs can extend.

use super::Graph;
use crate::handle::{Handle, Kind, Table};
use crate::{Code, Result, ensure};
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

pub static USER_OBJECTS: Table<UserObject> = Table::new(Kind::UserObject, Code::InvalidValue);

pub struct UserObject {
    handle: Handle<UserObject>,
    references: Mutex<u64>,
    destroy: Box<dyn Fn() + Send + Sync>,
}

/// References that a graph, or a copy of one, owns.
pub(super) struct Hold {
    object: Arc<UserObject>,
    count: u64,
}

impl UserObject {
    pub fn create(references: u32, destroy: Box<dyn Fn() + Send + Sync>) -> Handle<Self> {
        let references = Mutex::new(references.into());
        USER_OBJECTS
            .insert_with(|handle| {
                Arc::new(Self {
                    handle,
                    references,
                    destroy,
                })
            })
            .0
    }

    pub fn retain(&self, count: u64) {
        *self.references.lock() += count;
    }

    pub fn release(&self, count: u64) -> Result<()> {
        let mut references = self.references.lock();
        ensure(
            count <= *references,
            Code::InvalidValue,
            "the object has fewer references",
        )?;
        *references -= count;
        let is_last = *references == 0;
        drop(references);
        if is_last && USER_OBJECTS.remove(self.handle).is_ok() {
            hipparcos_system::locks::about_to_wait();
            (self.destroy)();
        }
        Ok(())
    }
}

impl Clone for Hold {
    fn clone(&self) -> Self {
        self.object.retain(self.count);
        Self {
            object: self.object.clone(),
            count: self.count,
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        // This fails only if the program released references that were not its own.
        let _ = self.object.release(self.count);
    }
}

impl Graph {
    /// Takes over `count` references.
    pub fn hold(&self, object: Arc<UserObject>, count: u64) {
        let holds = &mut self.content.lock().holds;
        match holds
            .iter_mut()
            .find(|hold| hold.object.handle == object.handle)
        {
            Some(hold) => hold.count += count,
            None => holds.push(Hold { object, count }),
        }
    }

    /// Releases up to `count` references.
    pub fn let_go(&self, object: &UserObject, count: u64) -> Result<()> {
        let mut content = self.content.lock();
        let Some(hold) = content
            .holds
            .iter_mut()
            .find(|hold| hold.object.handle == object.handle)
        else {
            return Ok(());
        };
        let count = count.min(hold.count);
        hold.count -= count;
        drop(content);
        object.release(count)
    }
}
