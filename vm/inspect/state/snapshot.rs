//! A copy of the heap, to compare with later.

use std::fmt;
use std::ops::Index;

use super::object_info::ObjectInfo;
use super::watches::Watch;
use crate::heap::HeapId;
use crate::wording::escaped;

/// Every object at one moment. Index it with a [`Watch`].
#[derive(Clone)]
pub struct Snapshot {
    pub(super) heap: HeapId,
    pub(super) objects: Vec<ObjectInfo>,
    /// In the order in which they were watched: each object, or why it was gone.
    pub(super) watched: Vec<Result<ObjectInfo, String>>,
}

/// Two runs that are alike have equal snapshots.
impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.objects == other.objects && self.watched_objects().eq(other.watched_objects())
    }
}

impl Eq for Snapshot {}

/// Only what equality looks at, so that a comparison shows no false difference.
impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Snapshot")
            .field("objects", &self.objects)
            .field("watched", &Vec::from_iter(self.watched_objects()))
            .finish()
    }
}

impl Snapshot {
    /// `None` if the object had been collected, or was not watched yet.
    pub fn get(&self, watch: Watch) -> Option<&ObjectInfo> {
        self.watched.get(watch.index_in(self.heap)?)?.as_ref().ok()
    }

    /// As [`HeapView::objects`](super::HeapView::objects).
    pub fn objects(&self) -> &[ObjectInfo] {
        &self.objects
    }

    fn watched_objects(&self) -> impl Iterator<Item = Option<&ObjectInfo>> {
        self.watched.iter().map(|object| object.as_ref().ok())
    }
}

impl Index<Watch> for Snapshot {
    type Output = ObjectInfo;

    /// Panics, with the reason, where [`Snapshot::get`] gives `None`.
    #[track_caller]
    fn index(&self, watch: Watch) -> &ObjectInfo {
        let Some(index) = watch.index_in(self.heap) else {
            panic!("the watch and the snapshot belong to different `Vm`s");
        };
        match self.watched.get(index) {
            Some(Ok(object)) => object,
            Some(Err(reason)) => panic!("{} before the snapshot was taken", escaped(reason, &[])),
            None => panic!("the object was not watched yet when the snapshot was taken"),
        }
    }
}
