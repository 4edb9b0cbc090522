use crate::exec::{Machine, Natives};

pub(crate) const NATIVES: Natives = &[];

pub(crate) fn prepare(_: &mut Machine) {}
