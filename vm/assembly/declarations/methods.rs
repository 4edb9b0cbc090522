//! A method's declaration, with its parameters.

use std::sync::Arc;

use super::module::Module;
use super::signatures::MethodSignature;
use super::twins::Member;
use crate::assembly::format::{Reading, TableId, Token, rows};
use crate::metadata::{
    Body, CodeKind, Convention, Damage, Deferred, Implementation, ImplementationFlags, ImportFlags,
    Lazy, ListedMethod, MetadataToken, MethodDecl, MethodFlags, Name, ParameterDecl,
    ParameterFlags, PlatformImport, Primitive, Remark, Signature, Table, TypeSig,
};

/// The loader goes by a method's signature, which must agree with this flag.
const STATIC: u32 = 0x10;
// A parameter's flags.
const HAS_DEFAULT: u32 = 0x1000;
const HAS_MARSHALLING: u32 = 0x2000;

impl Module {
    /// `overridden` are the methods that it overrides explicitly.
    pub(super) fn listed_method(
        self: &Arc<Self>,
        number: u32,
        overridden: Vec<Token>,
    ) -> Reading<ListedMethod> {
        if !self.is_library() {
            return Ok(self.method(number, &overridden)?.into());
        }
        let row: rows::MethodDef = self.row(number)?;
        let name = self.member_name(Member::of_method(number, row))?;
        let module = self.clone();
        Ok(ListedMethod {
            name: name.clone(),
            flags: MethodFlags::from_bits_retain(row.flags),
            has_overrides: !overridden.is_empty(),
            declaration: Lazy::new(move || {
                let method = module.method(number, &overridden);
                Arc::new(method.unwrap_or_else(|damage| module.damaged_method(name, &damage)))
            }),
        })
    }

    fn damaged_method(&self, name: Name, damage: &Damage) -> MethodDecl {
        let body = Body {
            damage: Some(self.damage_in(format_args!("the method `{name}`"), damage)),
            ..Body::default()
        };
        let signature = Signature {
            has_this: false,
            explicit_this: false,
            convention: Convention::Managed,
            returns: TypeSig::Primitive(Primitive::Void),
            parameters: Vec::new(),
            first_extra: Remark(None),
        };
        let mut method = MethodDecl::new(name, signature);
        method.implementation = body.into();
        method
    }

    fn method(self: &Arc<Self>, number: u32, overridden: &[Token]) -> Reading<MethodDecl> {
        let token = Token::new(TableId::MethodDef, number);
        let row: rows::MethodDef = self.row(number)?;
        let MethodSignature { signature, arity } = self.method_signature(row.signature)?;
        if signature.has_this == (row.flags & STATIC != 0) {
            let fault = format!("{token} and its signature disagree on whether it is static");
            return Err(Damage::new(fault));
        }
        self.charge::<MethodDecl>(1)?;
        self.charge::<ParameterDecl>(signature.parameters.len())?;
        let name = self.member_name(Member::of_method(number, row))?;
        let mut method = MethodDecl::new(name, signature);
        method.token = MetadataToken::new(Table::Method, number as usize - 1);
        method.flags = MethodFlags::from_bits_retain(row.flags);
        method.implementation_flags =
            ImplementationFlags::from_bits_retain(row.implementation_flags);
        method.attributes = self.attributes_of(TableId::MethodDef, number)?;
        if arity > 0 {
            method.type_parameters = self.type_parameters_of(token)?;
        }
        if method.type_parameters.len() != arity as usize {
            let fault = format!("{token} and its signature disagree on its type parameters");
            return Err(Damage::new(fault));
        }
        for &declaration in overridden {
            method.overrides.push(self.method_of(declaration)?);
        }
        self.describe_parameters(&mut method, number)?;
        self.implement(&mut method, token, row.address)?;
        Ok(method)
    }

    fn describe_parameters(&self, method: &mut MethodDecl, number: u32) -> Reading<()> {
        let tables = &self.streams.tables;
        for number in tables.run(number, |row: rows::MethodDef| row.first_parameter)? {
            let row: rows::Param = self.row(number)?;
            let described = match row.sequence.checked_sub(1) {
                None => Some(&mut method.result),
                Some(index) => method.parameters.get_mut(index as usize),
            };
            // .NET too passes over a row for a parameter that the signature lacks.
            if let Some(parameter) = described {
                *parameter = self.parameter(number, row)?;
            }
        }
        Ok(())
    }

    fn parameter(&self, number: u32, row: rows::Param) -> Reading<ParameterDecl> {
        let token = Token::new(TableId::Param, number);
        Ok(ParameterDecl {
            name: self.optional_name(row.name)?,
            flags: ParameterFlags::from_bits_retain(row.flags),
            constant: self
                .flagged(row.flags & HAS_DEFAULT, || self.constant_of(token))?
                .map(Box::new),
            marshalling: self
                .flagged(row.flags & HAS_MARSHALLING, || self.marshalling_of(token))?,
            attributes: self.attributes_of(TableId::Param, number)?,
        })
    }

    /// `address` is that of its body, or 0.
    fn implement(
        self: &Arc<Self>,
        method: &mut MethodDecl,
        token: Token,
        address: u32,
    ) -> Reading<()> {
        match method.code_kind() {
            CodeKind::Foreign => {
                method.implementation = Implementation::Foreign;
                method.import = self.import_of(token)?.map(Box::new);
            }
            CodeKind::Runtime => method.implementation = Implementation::Runtime,
            CodeKind::Il if method.is_abstract() => {}
            CodeKind::Il if address != 0 => {
                let module = self.clone();
                let read = move || module.body(token, address);
                method.implementation = Implementation::Il(Deferred::new(read));
            }
            // An `extern` method, whose code the runtime must find or write.
            CodeKind::Il => {
                if !method.implement_as_accessor() {
                    method.implementation = Implementation::Runtime;
                }
            }
        }
        Ok(())
    }

    fn import_of(&self, method: Token) -> Reading<Option<PlatformImport>> {
        let Some(row) = self.streams.tables.one_owned_by::<rows::ImplMap>(method)? else {
            return Ok(None);
        };
        let mut module = None;
        if let Some(reference) = row.module.present() {
            let reference: rows::ModuleRef = self.row(reference.row)?;
            module = self.optional_name(reference.name)?;
        }
        Ok(Some(PlatformImport {
            module,
            entry_point: self.optional_name(row.name)?,
            flags: ImportFlags::from_bits_retain(row.flags),
        }))
    }
}
