//! The table of operations, and how a method finds its row.

use std::sync::OnceLock;

use super::operand::{Operand, Shape};
use crate::memory::Window;

/// It reads up to three operands, and then writes the result, which comes first.
pub type Kernel = fn(Window, Window, Window, Window);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KernelId(pub u32);

/// One name may mean another operation in each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// The classes of `System.Runtime.Intrinsics.X86`.
    X86,
    /// `Vector128`, `Vector256` and `Vector<T>`.
    Portable,
}

/// Which lanes a row takes in place of its own. A row that fits more exactly comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// Any of the same size.
    Sized,
    Any,
}

pub struct Row {
    /// By family, with spaces between them.
    pub names: [&'static str; 2],
    pub fit: Fit,
    /// Of the result, and then of the parameters.
    pub shapes: &'static [Shape],
    pub kernel: Kernel,
}

static ROWS: OnceLock<Vec<Row>> = OnceLock::new();

fn all_rows() -> Vec<Row> {
    #[cfg(feature = "installed")]
    return super::rows::all();
    #[cfg(not(feature = "installed"))]
    Vec::new()
}

#[inline(always)]
pub fn kernel(id: KernelId) -> Option<Kernel> {
    Some(ROWS.get()?.get(id.0 as usize)?.kernel)
}

/// Those of its result, and then of its parameters.
#[inline]
pub fn shapes_of(id: KernelId) -> &'static [Shape] {
    let row = ROWS.get().and_then(|rows| rows.get(id.0 as usize));
    row.map_or(&[], |row| row.shapes)
}

/// Runs it on copies of what a frame would hold.
pub fn evaluate(id: KernelId, mut operands: [[u8; 32]; 3]) -> [u8; 32] {
    let mut result = [0; 32];
    let [first, second, third] = operands.each_mut().map(Window::over);
    if let Some(kernel) = kernel(id) {
        kernel(Window::over(&mut result), first, second, third);
    }
    result
}

/// `shapes` are those of the method's result and parameters.
pub fn find_kernel(family: Family, name: &str, shapes: &[Shape]) -> Option<KernelId> {
    let is_named = |row: &Row| row.names[family as usize].split(' ').any(|own| own == name);
    let rows = (0..).zip(ROWS.get_or_init(all_rows));
    let fitting = rows.filter(|(_, row)| row.takes(shapes) && is_named(row));
    let (index, _) = fitting.min_by_key(|(_, row)| row.fit)?;
    Some(KernelId(index))
}

impl Row {
    fn takes(&self, shapes: &[Shape]) -> bool {
        let fits = |(own, given): (&Shape, &Shape)| match self.fit {
            _ if own.width != given.width => false,
            Fit::Any if own.width > 0 => true,
            Fit::Any | Fit::Sized => own.lane.size() == given.lane.size(),
            Fit::Exact => own.lane == given.lane,
        };
        self.shapes.len() == shapes.len() && self.shapes.iter().zip(shapes).all(fits)
    }
}

/// A closure over operands, whose types are then its row's shapes.
pub trait Operation<Signature> {
    const SHAPES: &'static [Shape];

    fn shapes(&self) -> &'static [Shape] {
        Self::SHAPES
    }

    fn apply(&self, result: Window, operands: [Window; 3]);
}

macro_rules! operations {
    ($(($($parameter:ident $index:tt),*))*) => {$(
        impl<F, R: Operand, $($parameter: Operand),*> Operation<(R, $($parameter),*)> for F
        where
            F: Fn($($parameter),*) -> R,
        {
            const SHAPES: &'static [Shape] = &[R::SHAPE, $($parameter::SHAPE),*];

            #[inline(always)]
            fn apply(&self, result: Window, operands: [Window; 3]) {
                self($($parameter::read(operands[$index])),*).write(result);
            }
        }
    )*};
}

operations! { (A 0) (A 0, B 1) (A 0, B 1, C 2) }
