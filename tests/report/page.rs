//! The data in the page, read as `data.js` reads it.

use cilvm::{Options, Program, Vm};
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::{MARKUP, PINNING, line_of, vm_for};

const MAX_BYTES: usize = 5_000_000;

/// The positions in a packed block.
const OBJECTS: usize = 2;
const TYPE: usize = 3;
const DEAD: usize = 5;
const MOVED: usize = 6;
const PINNED: usize = 7;
const FALL: usize = 8;
const ALLOCATED: usize = 12;
const NAME: usize = 13;
const PIN: usize = 14;

struct Page {
    html: String,
    data: Value,
}

impl Page {
    fn of(mut vm: Vm) -> Self {
        vm.record_report();
        let outcome = vm.run();
        let html = vm.report(&outcome).unwrap();
        let (_, rest) = html.split_once(r#"type="application/json">"#).unwrap();
        let data = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
        Self { html, data }
    }

    fn of_churn(collections: u32) -> Self {
        let builder = Program::builder().file("tests/report/programs/churn.il");
        let program = builder
            .define(format!("COLLECTIONS={collections}"))
            .build()
            .unwrap();
        Self::of(Vm::new(&program, Options::default()).unwrap())
    }

    /// Without the last, which is of the heap at the end.
    fn collections(&self) -> &[Value] {
        self.data["pictures"]
            .as_array()
            .unwrap()
            .split_last()
            .unwrap()
            .1
    }

    fn text(&self, block: &Value, position: usize) -> &str {
        self.data["strings"][number(block, position).unsigned_abs() as usize]
            .as_str()
            .unwrap()
    }

    fn line(&self, place: i64) -> usize {
        number(&self.data["places"][place as usize - 1], 1) as usize
    }

    fn named<'a>(&self, picture: &'a Value, name: &str) -> &'a Value {
        blocks(picture)
            .iter()
            .find(|block| self.text(block, NAME) == name)
            .unwrap()
    }
}

fn number(packed: &Value, position: usize) -> i64 {
    packed[position].as_i64().unwrap_or(0)
}

fn blocks(picture: &Value) -> &[Value] {
    picture
        .as_array()
        .unwrap()
        .last()
        .unwrap()
        .as_array()
        .unwrap()
}

fn totals(picture: &Value) -> [i64; 4] {
    [OBJECTS, DEAD, MOVED, PINNED].map(|count| {
        blocks(picture)
            .iter()
            .map(|block| number(block, count).abs())
            .sum()
    })
}

#[test]
fn one_object_moves_and_one_stays() {
    let page = Page::of(vm_for(PINNING, Options::default()));
    let [first, second] = page.collections() else {
        panic!("the sample collects twice")
    };
    assert_eq!(
        (totals(first), totals(second)),
        ([3, 1, 1, 1], [2, 0, 0, 1])
    );
    let loose = page.named(first, "loose");
    let held = page.named(first, "held");
    assert_eq!(
        (
            page.text(loose, TYPE),
            number(loose, FALL),
            page.text(loose, PIN)
        ),
        ("Counter", 96, "")
    );
    assert_eq!(
        (number(held, FALL), page.text(held, PIN)),
        (0, "local `pin` of Program::Main")
    );
}

#[test]
fn an_object_keeps_its_allocation_line_as_it_moves() {
    for is_stressed in [false, true] {
        let page = Page::of(vm_for(PINNING, Options::default().gc_stress(is_stressed)));
        let blocks = page
            .collections()
            .iter()
            .flat_map(blocks)
            .filter(|block| page.text(block, NAME) == "loose");
        let lines: Vec<_> = blocks
            .map(|block| page.line(number(block, ALLOCATED)))
            .collect();
        assert!(lines.len() >= 2);
        assert_eq!(
            lines,
            vec![line_of(PINNING, "stloc loose") - 1; lines.len()]
        );
    }
}

#[test]
fn the_page_is_the_same_on_every_run_and_refers_to_nothing_outside() {
    let [page, again] = [(); 2].map(|()| Page::of(vm_for(PINNING, Options::default())).html);
    assert!(page == again);
    let page = page.replace("http://www.w3.org/2000/svg", "");
    for reference in ["http:", "https:", " src=", " href=", "url(", "@import"] {
        assert!(!page.contains(reference), "{reference}");
    }
}

#[test]
fn a_million_objects_are_all_counted_and_the_notable_ones_stand_alone() {
    let page = Page::of(vm_for(
        "tests/report/programs/million.il",
        Options::default().gen0_size(64 << 20),
    ));
    assert!(page.html.len() < MAX_BYTES);
    let picture = &page.collections()[0];
    assert_eq!(totals(picture), [2_000_000, 1_000_000, 999_999, 1]);
    assert_eq!(number(page.named(picture, "list"), MOVED), 1);
    assert_eq!(
        page.text(page.named(picture, "middle"), PIN),
        "local `middle` of Main"
    );
}

#[test]
fn ten_thousand_collections_each_have_a_picture_with_their_pin() {
    let page = Page::of_churn(10_000);
    assert!(page.html.len() < MAX_BYTES, "{}", page.html.len());
    assert_eq!(page.collections().len(), 10_000);
    let shows_pin = |picture| number(page.named(picture, "buffer"), PINNED) == 1;
    assert!(page.collections().iter().all(shows_pin));
}

#[test]
fn more_collections_are_thinned_but_not_at_the_ends() {
    let page = Page::of_churn(15_001);
    assert!(page.html.len() < MAX_BYTES, "{}", page.html.len());
    assert_eq!(page.data["stride"], 2);
    let kept: Vec<i64> = page
        .collections()
        .iter()
        .map(|picture| number(picture, 0))
        .collect();
    assert_eq!(
        kept,
        (1..=15_001)
            .filter(|n| !(9..=14_993).contains(n) || n % 2 == 0)
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_huge_source_is_cut_to_the_lines_that_matter() {
    let filler = format!("// {}\n", "<".repeat(200)).repeat(30_000);
    let text = format!("{filler}.method static void Main() {{ .entrypoint\nldnull\nthrow }}");
    let page = Page::of(
        Vm::new(
            &Program::from_text("huge.il", &text).unwrap(),
            Options::default(),
        )
        .unwrap(),
    );
    assert!(page.html.len() < MAX_BYTES);
    assert_eq!(page.data["files"][0]["isWhole"], false);
    assert!(page.html.contains("throw }"));
}

#[test]
fn a_failure_is_a_finding_with_its_line() {
    let page = Page::of(vm_for(MARKUP, Options::default()));
    assert_eq!(page.data["outcome"], "Stopped with exit code 134");
    let finding = &page.data["findings"][0];
    assert!(
        finding["message"]
            .as_str()
            .unwrap()
            .contains("<script>injected = 1</script>")
    );
    assert_eq!(
        page.line(finding["place"].as_i64().unwrap()),
        line_of(MARKUP, "  throw")
    );
}

#[test]
fn nothing_from_the_program_is_markup() {
    let page = Page::of(vm_for(MARKUP, Options::default()));
    assert_eq!(page.html.matches("</script>").count(), 2);
    assert!(
        !page.html.contains("<img") && !page.html.contains("<!--") && !page.html.contains('\x1b')
    );
    let object = page.named(&page.collections()[0], r"<i>\u{1b}[31m");
    assert_eq!(page.text(object, TYPE), "<img src=x onerror=injected=1>");
}

#[test]
fn a_corrupt_heap_is_drawn() {
    let text = ".method static void Main() { .entrypoint .locals init (uint8[] victim)
        ldc.i4.8  newarr uint8  stloc victim
        ldloc victim  ldc.i4.0  ldelema uint8  ldc.i4 16  sub  ldc.i8 12345  stind.i8
        call void [mscorlib]System.GC::Collect()  ret }";
    let page = Page::of(
        Vm::new(
            &Program::from_text("corrupt.il", text).unwrap(),
            Options::default(),
        )
        .unwrap(),
    );
    assert_eq!(page.data["outcome"], "Stopped with exit code 134");
    assert_eq!(totals(&page.data["pictures"][0])[0], 1);
}

#[test]
fn the_frozen_heap_lists_the_programs_literals_and_its_segments() {
    let texts = |page: &Page, listing: &Value| -> Vec<String> {
        listing["objects"]
            .as_array()
            .unwrap()
            .iter()
            .map(|object| page.text(object, 3).to_owned())
            .collect()
    };
    let page = Page::of(vm_for(PINNING, Options::default()));
    assert_eq!(
        texts(&page, &page.data["frozen"])[1..3],
        [r#""AsPointer""#, r#""pinned local""#]
    );
    let page = Page::of(vm_for("il-samples/frozen-segment.il", Options::default()));
    assert!(texts(&page, &page.data["segments"][0])[0].starts_with("\"abc"));
}
