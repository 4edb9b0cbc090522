//! Checks what every pass may rely on. The self-checks run it after the importer and after each
//! pass.

use super::flow::{FlowGraph, Node};
use super::graph::{BlockId, Graph};
use super::liveness::{LiveSet, Liveness};
use super::statement::{Action, Operand, Place, Statement};
use super::variable::{Home, Var};
use crate::lower::bytecode::{Goes, Op, Role};
use crate::lower::verdict::{Verdict, require};
use crate::types::Storage;

pub fn validate(graph: &Graph, size_of: &dyn Fn(Storage) -> u32) -> Verdict {
    let validator = Validator {
        graph,
        size_of,
        is_addressed: graph.addressed(),
    };
    validator.blocks()?;
    for statement in graph.statements() {
        validator
            .statement(statement)
            .map_err(|fault| format!("{fault}: {statement:?}"))?;
    }
    let liveness = Liveness::of(graph);
    validator.nothing_is_read_unwritten(&liveness)?;
    validator.only_roots_outlast_a_collection(&liveness)
}

struct Validator<'a> {
    graph: &'a Graph,
    size_of: &'a dyn Fn(Storage) -> u32,
    /// By variable.
    is_addressed: Vec<bool>,
}

impl Validator<'_> {
    fn blocks(&self) -> Verdict {
        let flow = FlowGraph::of(self.graph);
        let mut reachable: Vec<BlockId> = flow.blocks().collect();
        let mut laid_out = self.graph.order.clone();
        reachable.sort_unstable();
        laid_out.sort_unstable();
        require(
            reachable == laid_out,
            "the blocks that are laid out are not the reachable ones",
        )?;
        require(
            flow.predecessors(Node::Block(self.graph.order[0]))
                .is_empty(),
            "something leads to the entry",
        )?;
        for block in flow.blocks() {
            self.block(block, &flow)
                .map_err(|fault| format!("{fault}: {block:?}"))?;
        }
        Ok(())
    }

    fn block(&self, id: BlockId, flow: &FlowGraph) -> Verdict {
        let block = self.graph.block(id);
        let predecessors = flow.predecessors(Node::Block(id));
        let is_handler = predecessors.iter().any(|node| node.block().is_none());
        require(
            !is_handler || predecessors.len() == 1,
            "a jump leads to where the machine enters a handler",
        )?;
        let stays_in_frame =
            |&next: &BlockId| self.graph.block(next).is_in_filter == block.is_in_filter;
        require(
            block.successors.iter().all(stays_in_frame),
            "a jump crosses the edge of a filter",
        )?;

        let mut all_but_last = block.statements.iter().rev().skip(1);
        require(
            all_but_last.all(|statement| !statement.effects().ends_block()),
            "a block goes on after its end",
        )?;
        let count = block.successors.len();
        let last = block.statements.last();
        let is_right = match last.map_or(Goes::Next, |last| last.effects().goes) {
            Goes::Next | Goes::Call | Goes::Jump => count == 1,
            Goes::Branch => count == 2,
            Goes::Switch => count >= 1,
            Goes::TailCall | Goes::Return | Goes::Away => count == 0,
        };
        require(is_right, "a block has the wrong number of successors")
    }

    fn statement(&self, statement: &Statement) -> Verdict {
        require(
            statement.keep.is_empty() || statement.effects().needs_roots(),
            "it keeps variables and cannot collect",
        )?;
        require(
            statement
                .keep
                .iter()
                .all(|&var| self.graph.var(var).is_tracked),
            "it keeps a number",
        )?;
        let has_result = match statement.action {
            Action::Move(value) => {
                require(
                    statement.dst.is_some_and(|dst| self.can_hold(dst, value)),
                    "its value does not fit",
                )?;
                true
            }
            Action::Retype(_) | Action::Address(..) => true,
            Action::Load(storage, place) => {
                self.access(storage, place)?;
                true
            }
            Action::Store(storage, place, _) => {
                self.access(storage, place)?;
                false
            }
            Action::Op(op, ref operands, _) => return self.operation(op, operands, statement.dst),
        };
        require(
            statement.dst.is_some() == has_result,
            "it has a destination too many or too few",
        )
    }

    fn can_hold(&self, dst: Var, value: Operand) -> bool {
        let dst = self.graph.var(dst);
        match value {
            Operand::Const(bits) => bits == 0 || !dst.is_struct(),
            Operand::Var(source) => {
                let source = self.graph.var(source);
                source.is_tracked == dst.is_tracked && source.slot_size() == dst.slot_size()
            }
        }
    }

    fn access(&self, storage: Storage, place: Place) -> Verdict {
        // The interpreter takes a base to stay the same until an instruction names it as a result.
        if let Place::Pointer(Operand::Var(base), _) | Place::Element(Operand::Var(base), _) = place
        {
            require(
                !self.is_addressed[base.index()],
                "a pointer may lead to its base",
            )?;
        }
        match place {
            Place::Frame(var, offset) => {
                let end = offset.checked_add((self.size_of)(storage));
                require(
                    end.is_some_and(|end| end <= self.graph.var(var).size),
                    "it leaves its variable",
                )
            }
            Place::Element(..) => require(
                matches!(storage, Storage::Scalar(_)),
                "it takes a struct as an element",
            ),
            Place::Pointer(..) => Ok(()),
        }
    }

    fn operation(&self, op: Op, operands: &[Operand], dst: Option<Var>) -> Verdict {
        let count = |roles: &[Role]| {
            op.parameters()
                .iter()
                .filter(|parameter| roles.contains(&parameter.role))
                .count()
        };
        if count(&[Role::Returned]) == 0 && op != Op::Declare {
            let has_result = count(&[Role::Output, Role::Pointer]) == 1;
            require(
                dst.is_some() == has_result,
                "it has a destination too many or too few",
            )?;
        }
        // These take a callee's arguments, or the evaluation stack.
        let takes_any_number = op.is_call() || op == Op::Step;
        let has_enough = takes_any_number || operands.len() == count(&[Role::Input, Role::Bytes]);
        require(has_enough, "it has the wrong number of operands")
    }

    fn nothing_is_read_unwritten(&self, liveness: &Liveness) -> Verdict {
        for &var in liveness.at_entry(self.graph.order[0]) {
            if !matches!(self.graph.var(var).home, Home::Incoming(_)) {
                return Err(format!("{var:?} may be read before it is written"));
            }
        }
        Ok(())
    }

    /// A tracked variable that is live across a collection, and is not listed there, would keep an
    /// object alive for longer than the IL does.
    fn only_roots_outlast_a_collection(&self, liveness: &Liveness) -> Verdict {
        let mut live = LiveSet::default();
        let mut is_listed = vec![false; self.graph.vars.len()];
        for &block in &self.graph.order {
            liveness.start_at_exit(self.graph, block, &mut live);
            for statement in self.graph.block(block).statements.iter().rev() {
                live.undo_write(statement);
                for var in statement.keep.iter().chain(&statement.covered) {
                    is_listed[var.index()] = true;
                }
                for &var in live.across(statement) {
                    if self.graph.var(var).is_tracked && !is_listed[var.index()] {
                        let fault = "outlasts a collection without being kept";
                        return Err(format!("{var:?} {fault}: {statement:?}"));
                    }
                }
                for var in statement.keep.iter().chain(&statement.covered) {
                    is_listed[var.index()] = false;
                }
                live.undo_reads(statement, self.graph);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lower::code::InlineSite;
    use crate::lower::ir::{Block, VarInfo};
    use crate::types::Scalar;

    const OBJECT: Var = Var(0);

    fn op(dst: Option<Var>, op: Op, operands: &[Operand]) -> Statement {
        Statement::new(
            dst,
            Action::Op(op, operands.into(), Default::default()),
            InlineSite::default(),
        )
    }

    fn verdict(statements: Vec<Statement>) -> Verdict {
        let block = Block {
            statements,
            successors: [].as_slice().into(),
            clause: None,
            is_in_filter: false,
            site: InlineSite::default(),
        };
        let vars = vec![VarInfo::scalar(Scalar::Reference)];
        validate(
            &Graph {
                vars,
                blocks: vec![block],
                order: vec![BlockId(0)],
                ..Graph::default()
            },
            &|_| 8,
        )
    }

    #[test]
    fn a_reference_outlasts_a_call_only_if_it_is_kept() {
        let around = |call| {
            vec![
                op(Some(OBJECT), Op::New, &[]),
                call,
                op(None, Op::Return, &[OBJECT.into()]),
            ]
        };
        let mut call = op(None, Op::Call, &[]);
        assert!(
            verdict(around(call.clone()))
                .unwrap_err()
                .contains("outlasts a collection")
        );
        call.keep.push(OBJECT);
        assert_eq!(verdict(around(call)), Ok(()));
    }

    #[test]
    fn malformed_code_is_refused() {
        let fault = |statements| verdict(statements).unwrap_err();
        let end = || op(None, Op::ReturnVoid, &[]);
        assert!(
            fault(vec![op(None, Op::Return, &[OBJECT.into()])]).contains("before it is written")
        );
        assert!(fault(vec![end(), end()]).contains("goes on after its end"));
        assert!(fault(vec![op(None, Op::Nop, &[])]).contains("successors"));
        assert!(fault(vec![op(None, Op::NullCheck, &[]), end()]).contains("number of operands"));
        assert!(fault(vec![op(None, Op::New, &[]), end()]).contains("destination"));
    }
}
