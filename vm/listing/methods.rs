//! A method's header, and what it says before its code.

use std::io::{self, Write};

use super::flags;
use super::literals::{initialiser, method_name, name};
use super::marshalling::marshalling;
use super::printer::Printer;
use super::types::{DistinctNames, Scope, convention};
use crate::metadata::{
    CodeKind, Implementation, ImplementationFlags, MethodDecl, ParameterDecl, TypeSig,
};

impl Printer<'_> {
    pub(super) fn method(&mut self, method: &MethodDecl, around: Scope) -> io::Result<()> {
        let names = DistinctNames::of_type_parameters(&method.type_parameters);
        let scope = Scope {
            class: around.class,
            method: &names,
        };
        self.places.instructions.clear();
        self.method_header(method, scope)?;
        self.page.open()?;
        self.method_details(method, scope)?;
        // An unsafe accessor's body is the runtime's, and is made again when this is read.
        if !method.is_unsafe_accessor()
            && let Some(body) = method.body()
        {
            self.body(method, body, scope)?;
        }
        let name = method_name(&method.name);
        self.page
            .close_with(format_args!(" // end of method {name}"))
    }

    fn method_header(&mut self, method: &MethodDecl, scope: Scope) -> io::Result<()> {
        let signature = &method.signature;
        let flags = flags::of_method(method);
        let convention = convention(signature);
        self.page
            .start(format_args!(".method {flags}{convention}"))?;
        self.parameter_type(&method.result, &signature.returns, scope)?;

        write!(self.page, " ")?;
        let start = self.page.position();
        write!(self.page, "{}", method_name(&method.name))?;
        self.places.name = start..self.page.position();

        let type_parameters = scope.type_parameters(&method.type_parameters);
        write!(self.page, "{type_parameters}(")?;
        for (index, parameter) in method.parameters.iter().enumerate() {
            if index > 0 {
                write!(self.page, ", ")?;
            }
            self.parameter_type(parameter, &signature.parameters[index], scope)?;
            if let Some(text) = &parameter.name {
                write!(self.page, " {}", name(text))?;
            }
        }
        let implementation = flags::of_implementation(implementation_flags(method));
        writeln!(self.page, ") {implementation}")
    }

    fn parameter_type(
        &mut self,
        parameter: &ParameterDecl,
        ty: &TypeSig,
        scope: Scope,
    ) -> io::Result<()> {
        let flags = flags::of_parameter(parameter.flags);
        write!(self.page, "{flags}{}", scope.ty(ty))?;
        if let Some(native_type) = &parameter.marshalling {
            write!(self.page, " {}", marshalling(native_type))?;
        }
        Ok(())
    }

    fn method_details(&mut self, method: &MethodDecl, scope: Scope) -> io::Result<()> {
        let page = &mut self.page;
        if self.entry_point == Some(method.token) {
            page.line(".entrypoint")?;
        }
        page.attributes(&method.attributes, scope)?;
        page.type_parameter_attributes(&method.type_parameters, scope.method, scope)?;
        let parameters = std::iter::once(&method.result).chain(&method.parameters);
        for (number, parameter) in parameters.enumerate() {
            if parameter.constant.is_some() || !parameter.attributes.all().is_empty() {
                let default = initialiser(parameter.constant.as_deref());
                page.line(format_args!(".param [{number}]{default}"))?;
                page.attributes(&parameter.attributes, scope)?;
            }
        }
        for overridden in &method.overrides {
            page.line(format_args!(
                ".override method {}",
                scope.method(overridden)
            ))?;
        }
        Ok(())
    }
}

/// Text cannot say that a method has no code, since an empty body is given a `ret`. So an `extern`
/// method with nothing to supply its code is listed as the internal call that it is taken for.
fn implementation_flags(method: &MethodDecl) -> ImplementationFlags {
    let lacks_code = matches!(method.implementation, Implementation::Runtime)
        && method.code_kind() == CodeKind::Il
        && !method.is_unsafe_accessor();
    if lacks_code {
        method.implementation_flags | ImplementationFlags::INTERNAL_CALL
    } else {
        method.implementation_flags
    }
}
