//! The problems that lowering found in code, each kept to be reported if that code is reached.

use std::ops::Index;

use super::Runtime;
use crate::types::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProblemId(pub u32);

#[derive(Default)]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Index<ProblemId> for Problems {
    type Output = Problem;

    fn index(&self, id: ProblemId) -> &Problem {
        &self.0[id.0 as usize]
    }
}

impl Runtime {
    pub fn keep_problem(&mut self, problem: Problem) -> ProblemId {
        let size = size_of::<Problem>() + problem.message.len();
        self.types.allowance.charge::<u8>(size);
        let id = ProblemId(self.problems.count() as u32);
        self.problems.0.push(problem);
        id
    }
}
