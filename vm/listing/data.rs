//! `.data`: the bytes that static fields start with, which end a listing.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::literals::name;
use super::page::Page;
use super::printer::Printer;
use crate::metadata::{DataDecl, FieldData, ImageData, Name};

const ADDRESS_SIZE: usize = size_of::<u64>();

/// The data of the fields that have been listed.
#[derive(Default)]
pub struct UsedData {
    /// By address. Fields of different sizes may share one.
    in_image: BTreeMap<u32, Vec<Arc<ImageData>>>,
    labels: FxHashSet<Name>,
}

impl UsedData {
    /// Gives the data's label.
    pub fn add(&mut self, data: &FieldData) -> Name {
        match data {
            FieldData::Labelled(label) => {
                self.labels.insert(label.clone());
                label.clone()
            }
            FieldData::InImage(data) => {
                let sharers = self.in_image.entry(data.address).or_default();
                sharers.push(data.clone());
                label_at(data.address)
            }
        }
    }

    pub fn includes(&self, data: &DataDecl) -> bool {
        let label = data.label.as_ref();
        label.is_some_and(|label| self.labels.contains(label))
    }
}

fn label_at(address: u32) -> Name {
    format!("I_{address:08X}").into()
}

impl Printer<'_> {
    pub(super) fn image_data(&mut self) -> io::Result<()> {
        for (address, sharers) in std::mem::take(&mut self.data.in_image) {
            let mut longest: &[u8] = &[];
            for data in &sharers {
                match &*data.bytes {
                    Ok(bytes) if bytes.len() > longest.len() => longest = bytes,
                    Ok(_) => {}
                    Err(damage) => self.report(damage)?,
                }
            }
            self.page.gap()?;
            self.page.data(&DataDecl {
                label: Some(label_at(address)),
                bytes: longest.to_vec(),
                addresses: Vec::new(),
            })?;
        }
        Ok(())
    }
}

impl Page<'_> {
    pub fn data(&mut self, data: &DataDecl) -> io::Result<()> {
        let head = match &data.label {
            Some(label) => format!(".data {} =", name(label)),
            None => ".data".to_owned(),
        };
        if data.addresses.is_empty() {
            self.start(format_args!("{head} bytearray "))?;
            return self.end_with_bytes(&data.bytes);
        }
        self.line(head)?;
        self.open()?;
        let mut start = 0;
        for (offset, target) in &data.addresses {
            self.start("bytearray ")?;
            self.end_with_bytes(&data.bytes[start..*offset as usize])?;
            self.line(format_args!(", &({}),", name(target)))?;
            start = *offset as usize + ADDRESS_SIZE;
        }
        self.start("bytearray ")?;
        self.end_with_bytes(&data.bytes[start..])?;
        self.close()
    }
}
