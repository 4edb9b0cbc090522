//! Records a run, and reads the data in its page as `data.js` does.

use cilvm::Vm;
use serde_json::{Map, Value};

pub struct Page {
    pub html: String,
    pub data: Value,
}

/// A row of the block table with its description, and with texts and lines in place of indices.
#[derive(Debug)]
pub struct Block {
    pub counts: Counts,
    pub moved_offset: i64,
    pub type_name: String,
    pub name: String,
    pub pin: String,
    pub allocation_line: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub objects: u64,
    pub dead: u64,
    pub moved: u64,
    pub pinned: u64,
}

pub struct Picture {
    pub blocks: Vec<Block>,
}

impl Picture {
    #[track_caller]
    pub fn named(&self, name: &str) -> &Block {
        self.blocks.iter().find(|block| block.name == name).unwrap()
    }

    pub fn totals(&self) -> Counts {
        let mut totals = Counts::default();
        for Block { counts, .. } in &self.blocks {
            totals.objects += counts.objects;
            totals.dead += counts.dead;
            totals.moved += counts.moved;
            totals.pinned += counts.pinned;
        }
        totals
    }
}

impl Page {
    pub fn of(mut vm: Vm) -> Self {
        vm.record_report();
        let outcome = vm.run();
        let html = vm.report(&outcome).unwrap();
        let (_, from_data) = html.split_once(r#"type="application/json">"#).unwrap();
        let (json, _) = from_data.split_once("</script>").unwrap();
        let data = serde_json::from_str(json).unwrap();
        Self { html, data }
    }

    /// Of the collections that have a picture.
    pub fn collection_numbers(&self) -> Vec<u64> {
        let numbers = self.data["pictures"]["number"].as_array().unwrap();
        numbers.iter().map(number).collect()
    }

    pub fn collections(&self) -> Vec<Picture> {
        (0..self.collection_numbers().len())
            .map(|row| self.picture(&row_at(&self.data["pictures"], row)))
            .collect()
    }

    pub fn heap_at_end(&self) -> Picture {
        self.picture(&self.data["end"])
    }

    /// The string that a field refers to.
    pub fn string(&self, field: &Value) -> String {
        let string = &self.data["strings"][index(field)];
        string.as_str().unwrap().to_owned()
    }

    /// The line of the place that a field refers to.
    pub fn line(&self, field: &Value) -> Option<usize> {
        if field.is_null() {
            return None;
        }
        Some(index(&self.data["places"][index(field)]["line"]))
    }

    fn picture(&self, picture: &Value) -> Picture {
        let first = index(&picture["firstBlock"]);
        let rows = first..first + index(&picture["blockCount"]);
        let blocks = rows.map(|row| self.block(row)).collect();
        Picture { blocks }
    }

    fn block(&self, row: usize) -> Block {
        let row = row_at(&self.data["blocks"], row);
        let description = &self.data["descriptions"][index(&row["description"])];
        Block {
            counts: Counts {
                objects: number(&row["objects"]),
                dead: number(&row["dead"]),
                moved: number(&row["moved"]),
                pinned: number(&row["pinned"]),
            },
            moved_offset: row["movedOffset"].as_i64().unwrap(),
            type_name: self.string(&description["typeName"]),
            name: self.string(&description["name"]),
            pin: self.string(&description["pin"]),
            allocation_line: self.line(&description["allocatedAt"]),
        }
    }
}

/// One row of a table that has an array for each field.
fn row_at(table: &Value, row: usize) -> Value {
    let mut fields = Map::new();
    for (field, column) in table.as_object().unwrap() {
        fields.insert(field.clone(), column[row].clone());
    }
    Value::Object(fields)
}

fn number(field: &Value) -> u64 {
    field.as_u64().unwrap()
}

fn index(field: &Value) -> usize {
    number(field) as usize
}
