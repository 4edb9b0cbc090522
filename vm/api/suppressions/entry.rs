//! One suppression, and which findings it matches.

use std::fmt;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::check::HazardKind;
use crate::inspect::Finding;

/// All that it names must match.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    #[serde(deserialize_with = "read_kind", serialize_with = "write_kind")]
    pub kind: HazardKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    assembly: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    class: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    reason: String,
    #[serde(skip)]
    pub has_matched: AtomicBool,
}

impl Entry {
    pub fn for_finding(finding: &Finding, fingerprint: String, reason: &str) -> Self {
        Self {
            kind: finding.kind,
            assembly: None,
            class: None,
            method: Some(finding.method.clone()),
            fingerprint: Some(fingerprint),
            reason: reason.to_owned(),
            has_matched: AtomicBool::new(false),
        }
    }

    pub fn mistake(&self) -> Option<&'static str> {
        let scopes = [&self.assembly, &self.class, &self.method, &self.fingerprint];
        if self.reason.trim().is_empty() {
            Some("its `reason` is empty")
        } else if scopes.iter().all(|scope| scope.is_none()) {
            Some("it names no `method`, `type`, `assembly` or `fingerprint`")
        } else if self.is_for_one_place() && self.hash().is_none() {
            Some("its `fingerprint` is not of the form HASH:NUMBER")
        } else {
            None
        }
    }

    pub fn is_for_one_place(&self) -> bool {
        self.fingerprint.is_some()
    }

    /// The number is left out, since mending one of several equal statements changes it.
    fn hash(&self) -> Option<u64> {
        let (hash, _) = self.fingerprint.as_ref()?.split_once(':')?;
        u64::from_str_radix(hash, 16).ok()
    }

    /// A type covers its nested types, and a method its lambdas and local functions.
    pub fn matches(&self, finding: &Finding) -> bool {
        let is_within = |scope: &Option<String>, separators: &[&str]| {
            scope.as_ref().is_none_or(|scope| {
                finding.method.strip_prefix(scope).is_some_and(|rest| {
                    rest.is_empty() || separators.iter().any(|next| rest.starts_with(next))
                })
            })
        };
        self.kind == finding.kind
            && self
                .assembly
                .as_ref()
                .is_none_or(|name| *name == finding.assembly)
            && is_within(&self.class, &["::", "/"])
            && is_within(&self.method, &["."])
            && self.hash().is_none_or(|hash| hash == finding.hash())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "`{}`", self.kind)?;
        let mut scopes = [&self.method, &self.class, &self.assembly]
            .into_iter()
            .flatten();
        if let Some(narrowest) = scopes.next() {
            write!(f, " in `{narrowest}`")?;
        }
        if let Some(fingerprint) = &self.fingerprint {
            write!(f, " with the fingerprint {fingerprint}")?;
        }
        Ok(())
    }
}

fn read_kind<'de, D: Deserializer<'de>>(reader: D) -> Result<HazardKind, D::Error> {
    String::deserialize(reader)?
        .parse()
        .map_err(serde::de::Error::custom)
}

fn write_kind<S: Serializer>(kind: &HazardKind, writer: S) -> Result<S::Ok, S::Error> {
    writer.serialize_str(kind.name())
}
