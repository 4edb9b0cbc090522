//! Records a run, and reads the data in its page as `data.js` and `blocks.js` do.

use cilvm::Vm;
use serde_json::{Map, Value};

/// An object's address is this far past its first byte.
pub const HEADER: u64 = 8;

pub struct Page {
    pub html: String,
    pub data: Value,
}

/// A row of the block table with its description, and with texts and lines in place of indices.
#[derive(Debug)]
pub struct Block {
    pub start: u64,
    pub size: u64,
    pub moved_offset: i64,
    pub is_group: bool,
    pub type_name: String,
    pub name: String,
    pub pins: Vec<String>,
    pub allocation_line: Option<usize>,
    counts: Value,
}

impl Block {
    pub fn count(&self, field: &str) -> u64 {
        number(&self.counts[field])
    }

    pub fn is_lone(&self) -> bool {
        self.count("objects") == 1 && !self.is_group
    }
}

pub struct Picture {
    pub blocks: Vec<Block>,
    row: Value,
}

impl Picture {
    #[track_caller]
    pub fn named(&self, name: &str) -> &Block {
        self.blocks.iter().find(|block| block.name == name).unwrap()
    }

    /// What the legend and the timeline say.
    pub fn figure(&self, field: &str) -> u64 {
        number(&self.row[field])
    }

    /// What the blocks add up to.
    pub fn total(&self, field: &str) -> u64 {
        self.blocks.iter().map(|block| block.count(field)).sum()
    }

    pub fn totals<const N: usize>(&self, fields: [&str; N]) -> [u64; N] {
        fields.map(|field| self.total(field))
    }
}

impl Page {
    pub fn of(mut vm: Vm) -> Self {
        Self::of_run(&mut vm)
    }

    pub fn of_run(vm: &mut Vm) -> Self {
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
        let (_end, collections) = numbers.split_last().unwrap();
        collections.iter().map(number).collect()
    }

    pub fn collections(&self) -> Vec<Picture> {
        let rows = 0..self.collection_numbers().len();
        rows.map(|row| self.picture(row)).collect()
    }

    pub fn heap_at_end(&self) -> Picture {
        self.picture(self.collection_numbers().len())
    }

    /// One of the run's totals, in words.
    pub fn total(&self, label: &str) -> &str {
        let totals = self.data["totals"].as_array().unwrap();
        let total = totals.iter().find(|total| total["label"] == label);
        total.unwrap()["value"].as_str().unwrap()
    }

    /// Each segment of the frozen heap, as its state and then the texts of its objects.
    pub fn frozen(&self, picture: &Picture) -> Vec<String> {
        let mut segments = Vec::new();
        for listing in picture.row["listings"].as_array().unwrap() {
            let listing = &self.data["listings"][index(listing)];
            let mut words = vec![listing["state"].as_str().unwrap().to_owned()];
            for object in listing["objects"].as_array().unwrap() {
                words.push(self.string(&self.data["frozenObjects"][index(object)]["text"]));
            }
            segments.push(words.join(" "));
        }
        segments
    }

    /// The line of the place that a field refers to.
    pub fn line(&self, field: &Value) -> Option<usize> {
        if field.is_null() {
            return None;
        }
        Some(index(&self.data["places"][index(field)]["line"]))
    }

    /// The string that a field refers to.
    fn string(&self, field: &Value) -> String {
        let string = &self.data["strings"][index(field)];
        string.as_str().unwrap().to_owned()
    }

    fn picture(&self, row: usize) -> Picture {
        let row = row_at(&self.data["pictures"], row);
        let first = index(&row["firstBlock"]);
        let mut previous_end = number(&self.data["regions"][0]["start"]);
        let mut blocks = Vec::new();
        for block_row in first..first + index(&row["blockCount"]) {
            let block = self.block(block_row, previous_end);
            previous_end = block.start + block.size;
            blocks.push(block);
        }
        Picture { blocks, row }
    }

    fn block(&self, row: usize, previous_end: u64) -> Block {
        let field = |name: &str| &self.data["blocks"][name][row];
        let description = &self.data["descriptions"][index(field("description"))];
        let pins = description["pins"].as_array().unwrap();
        Block {
            start: previous_end + number(field("gapBefore")),
            size: number(field("size")),
            moved_offset: field("movedOffset").as_i64().unwrap(),
            is_group: description["isGroup"] == true,
            type_name: self.string(&description["typeName"]),
            name: self.string(&description["name"]),
            pins: pins.iter().map(|pin| self.string(pin)).collect(),
            allocation_line: self.line(&description["allocatedAt"]),
            counts: row_at(&self.data["counts"], index(field("counts"))),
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
