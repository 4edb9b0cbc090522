//! The columns of every table, each declared once (ECMA-335 II.22, and the Portable PDB format).
//!
//! A table with `by COLUMN` says more about the rows of other tables, and is searched by that
//! column. A column that is called `first_*` starts a run of rows, which ends where the next row's
//! starts.
#![allow(dead_code, reason = "a row has all its columns, needed or not")]

use super::columns::{BlobIndex, Column, FromCell, StringIndex, Token};
use super::table_ids::TableId;

pub trait Row: Sized {
    const TABLE: TableId;

    /// `next_cell` gives each column's number in turn. `None` if a coded one stands for no table.
    fn decode(next_cell: impl FnMut() -> u32) -> Option<Self>;
}

pub const MOST_COLUMNS: usize = 9;

pub struct Schema {
    pub columns: &'static [Column],
    /// The position of the column that it is searched by.
    pub key: Option<usize>,
}

macro_rules! coded_indices {
    ($($name:ident = $($table:tt)|+;)*) => {$(
        pub const $name: Column = Column::Coded(&[$(coded_indices!(@table $table)),+]);
    )*};
    (@table _) => { None };
    (@table $table:ident) => { Some(TableId::$table) };
}

coded_indices! {
    TYPE = TypeDef | TypeRef | TypeSpec;
    HAS_CONSTANT = Field | Param | Property;
    HAS_ATTRIBUTE = MethodDef | Field | TypeRef | TypeDef | Param | InterfaceImpl | MemberRef
        | Module | DeclSecurity | Property | Event | StandAloneSig | ModuleRef | TypeSpec | Assembly
        | AssemblyRef | File | ExportedType | ManifestResource | GenericParam
        | GenericParamConstraint | MethodSpec;
    HAS_MARSHALLING = Field | Param;
    HAS_SECURITY = TypeDef | MethodDef | Assembly;
    MEMBER_OWNER = TypeDef | TypeRef | ModuleRef | MethodDef | TypeSpec;
    HAS_ROLES = Event | Property;
    METHOD = MethodDef | MemberRef;
    IMPORTED = Field | MethodDef;
    HOME = File | AssemblyRef | ExportedType;
    CONSTRUCTOR = _ | _ | MethodDef | MemberRef | _;
    SCOPE = Module | ModuleRef | AssemblyRef | TypeRef;
    GENERIC = TypeDef | MethodDef;
    HAS_DEBUG_INFORMATION = MethodDef | Field | TypeRef | TypeDef | Param | InterfaceImpl
        | MemberRef | Module | DeclSecurity | Property | Event | StandAloneSig | ModuleRef
        | TypeSpec | Assembly | AssemblyRef | File | ExportedType | ManifestResource | GenericParam
        | GenericParamConstraint | MethodSpec | Document | LocalScope | LocalVariable
        | LocalConstant | ImportScope;
}

macro_rules! column {
    (Row($table:ident)) => {
        Column::Row(TableId::$table)
    };
    (Coded($index:ident)) => {
        $index
    };
    ($kind:ident) => {
        Column::$kind
    };
}

macro_rules! field_type {
    (Row) => {
        Token
    };
    (Coded) => {
        Token
    };
    (String) => {
        StringIndex
    };
    (Blob) => {
        BlobIndex
    };
    ($number:ident) => {
        u32
    };
}

macro_rules! tables {
    ($($table:ident $(by $key:ident)? { $($field:ident: $kind:ident $(($of:ident))?),+ })*) => {
        $(
            #[derive(Clone, Copy)]
            pub struct $table {
                $(pub $field: field_type!($kind),)+
            }

            impl Row for $table {
                const TABLE: TableId = TableId::$table;

                fn decode(mut next_cell: impl FnMut() -> u32) -> Option<Self> {
                    Some(Self {
                        $($field: FromCell::from_cell(column!($kind $(($of))?), next_cell())?,)+
                    })
                }
            }
        )*

        #[inline]
        pub fn schema(table: TableId) -> Schema {
            match table {
                $(TableId::$table => {
                    #[allow(non_camel_case_types, reason = "the variants are the columns' names")]
                    enum Position { $($field),+ }
                    Schema {
                        columns: &[$(column!($kind $(($of))?)),+],
                        key: None $(.or(Some(Position::$key as usize)))?,
                    }
                })*
            }
        }
    };
}

tables! {
    Module { generation: U16, name: String, id: Guid, edit_id: Guid, edit_base_id: Guid }
    TypeRef { scope: Coded(SCOPE), name: String, namespace: String }
    TypeDef {
        flags: U32, name: String, namespace: String, extends: Coded(TYPE),
        first_field: Row(Field), first_method: Row(MethodDef)
    }
    FieldPtr { field: Row(Field) }
    Field { flags: U16, name: String, signature: Blob }
    MethodPtr { method: Row(MethodDef) }
    MethodDef {
        address: U32, implementation_flags: U16, flags: U16, name: String, signature: Blob,
        first_parameter: Row(Param)
    }
    ParamPtr { parameter: Row(Param) }
    Param { flags: U16, sequence: U16, name: String }
    InterfaceImpl by class { class: Row(TypeDef), interface: Coded(TYPE) }
    MemberRef { owner: Coded(MEMBER_OWNER), name: String, signature: Blob }
    Constant by owner { element_type: U16, owner: Coded(HAS_CONSTANT), value: Blob }
    CustomAttribute by owner {
        owner: Coded(HAS_ATTRIBUTE), constructor: Coded(CONSTRUCTOR), value: Blob
    }
    FieldMarshal by owner { owner: Coded(HAS_MARSHALLING), native_type: Blob }
    DeclSecurity by owner { action: U16, owner: Coded(HAS_SECURITY), permissions: Blob }
    ClassLayout by class { pack: U16, size: U32, class: Row(TypeDef) }
    FieldLayout by field { offset: U32, field: Row(Field) }
    StandAloneSig { signature: Blob }
    EventMap by class { class: Row(TypeDef), first_event: Row(Event) }
    EventPtr { event: Row(Event) }
    Event { flags: U16, name: String, ty: Coded(TYPE) }
    PropertyMap by class { class: Row(TypeDef), first_property: Row(Property) }
    PropertyPtr { property: Row(Property) }
    Property { flags: U16, name: String, signature: Blob }
    MethodSemantics by owner { role: U16, method: Row(MethodDef), owner: Coded(HAS_ROLES) }
    MethodImpl by class { class: Row(TypeDef), body: Coded(METHOD), declaration: Coded(METHOD) }
    ModuleRef { name: String }
    TypeSpec { signature: Blob }
    ImplMap by member { flags: U16, member: Coded(IMPORTED), name: String, module: Row(ModuleRef) }
    FieldRva by field { address: U32, field: Row(Field) }
    EncLog { token: U32, action: U32 }
    EncMap { token: U32 }
    Assembly {
        hash_algorithm: U32, major: U16, minor: U16, build: U16, revision: U16, flags: U32,
        public_key: Blob, name: String, culture: String
    }
    AssemblyProcessor { processor: U32 }
    AssemblyOs { platform: U32, major: U32, minor: U32 }
    AssemblyRef {
        major: U16, minor: U16, build: U16, revision: U16, flags: U32, key_or_token: Blob,
        name: String, culture: String, hash: Blob
    }
    AssemblyRefProcessor { processor: U32, assembly: Row(AssemblyRef) }
    AssemblyRefOs { platform: U32, major: U32, minor: U32, assembly: Row(AssemblyRef) }
    File { flags: U32, name: String, hash: Blob }
    ExportedType { flags: U32, token_hint: U32, name: String, namespace: String, home: Coded(HOME) }
    ManifestResource { offset: U32, flags: U32, name: String, home: Coded(HOME) }
    NestedClass by class { class: Row(TypeDef), enclosing: Row(TypeDef) }
    GenericParam by owner { number: U16, flags: U16, owner: Coded(GENERIC), name: String }
    MethodSpec { method: Coded(METHOD), arguments: Blob }
    GenericParamConstraint by owner { owner: Row(GenericParam), constraint: Coded(TYPE) }

    Document { name: Blob, hash_algorithm: Guid, hash: Blob, language: Guid }
    MethodDebugInformation { document: Row(Document), sequence_points: Blob }
    LocalScope by method {
        method: Row(MethodDef), imports: Row(ImportScope), first_variable: Row(LocalVariable),
        first_constant: Row(LocalConstant), start: U32, length: U32
    }
    LocalVariable { flags: U16, slot: U16, name: String }
    LocalConstant { name: String, signature: Blob }
    ImportScope { outer: Row(ImportScope), imports: Blob }
    StateMachineMethod by move_next { move_next: Row(MethodDef), kickoff: Row(MethodDef) }
    CustomDebugInformation by owner { owner: Coded(HAS_DEBUG_INFORMATION), kind: Guid, value: Blob }
}
