//! Joins `families` and `table` into one list of every operation.

/// Hands the macro `$next` each operation's name, with that of the table's row that describes it:
/// `handled { AddI32: Binary; .. Move: Move; .. } slow { Throw: Throw; .. }`.
macro_rules! with_every_op {
    ($next:path) => {
        $crate::lower::bytecode::with_families!(
            $crate::lower::bytecode::with_every_op { @families $next; }
        );
    };
    (
        @families $next:path;
        binary { $($binary:ident $_binary_operands:tt $_binary_value:expr;)* }
        checked_binary { $($checked:ident $_checked_operands:tt $_checked_value:expr;)* }
        unary { $($unary:ident $_unary_operands:tt $_unary_value:expr;)* }
        checked_unary { $($narrow:ident $_narrow_operands:tt $_narrow_value:expr;)* }
        comparison { $($test:ident $_opposite:ident $_mirror:ident $_operands:tt $_holds:expr;)* }
        load { $($load:ident $_loaded:ty: $($_load_scalars:ident)+;)* }
        store { $($store:ident $_stored:ty: $($_store_scalars:ident)+;)* }
    ) => { pastey::paste! {
        $crate::lower::bytecode::with_table!($crate::lower::bytecode::with_every_op {
            @table $next;
            members {
                $($binary: Binary; [<$binary Imm>]: BinaryImm;)*
                $($checked: CheckedBinary; [<$checked Imm>]: CheckedBinaryImm;)*
                $($unary: Unary;)*
                $($narrow: CheckedUnary;)*
                $(
                    [<Is $test>]: Binary;
                    [<Is $test Imm>]: BinaryImm;
                    [<If $test>]: Branch;
                    [<If $test Imm>]: BranchImm;
                )*
                $(
                    [<Load $load>]: Load;
                    [<LoadFrame $load>]: LoadFrame;
                    [<LoadStatic $load>]: LoadStatic;
                    [<LoadElement $load>]: LoadElement;
                )*
                $(
                    [<Store $store>]: Store;
                    [<Store $store Imm>]: StoreImm;
                    [<StoreFrame $store>]: StoreFrame;
                    [<StoreStatic $store>]: StoreStatic;
                    [<StoreElement $store>]: StoreElement;
                    [<StoreElement $store Imm>]: StoreElementImm;
                )*
            }
        });
    } };
    (
        @table $next:path;
        members { $($members:tt)* }
        shared $_shared:tt
        handled { $($(#[$handled_doc:meta])* $handled:ident $_h_operands:tt $_h_form:tt $_h:tt;)* }
        slow { $($(#[$slow_doc:meta])* $slow:ident $_s_operands:tt $_s_form:tt $_s:tt;)* }
    ) => {
        $next! {
            handled { $($members)* $($(#[$handled_doc])* $handled: $handled;)* }
            slow { $($(#[$slow_doc])* $slow: $slow;)* }
        }
    };
}

pub(crate) use with_every_op;
