//! What the page holds, and how large it gets.

use cilvm::{Options, Program, Vm};
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::data::{Counts, Page};
use crate::{MARKUP, PINNING, line_of, vm_for, vm_for_text};

const MAX_BYTES: usize = 5_000_000;

fn page_of(path: &str) -> Page {
    Page::of(vm_for(path, Options::default()))
}

fn page_of_churn(collections: u32) -> Page {
    let program = Program::builder()
        .file("tests/report/programs/churn.il")
        .define(format!("COLLECTIONS={collections}"))
        .build()
        .unwrap();
    Page::of(Vm::new(&program, Options::default()).unwrap())
}

#[track_caller]
fn assert_small_enough(page: &Page) {
    assert!(page.html.len() < MAX_BYTES, "{}", page.html.len());
}

#[test]
fn one_object_moves_and_one_stays() {
    let [first, second] = &page_of(PINNING).collections()[..] else {
        panic!("the sample collects twice")
    };
    assert_eq!(
        first.totals(),
        Counts {
            objects: 3,
            dead: 1,
            moved: 1,
            pinned: 1
        }
    );
    assert_eq!(
        second.totals(),
        Counts {
            objects: 2,
            dead: 0,
            moved: 0,
            pinned: 1
        }
    );

    let loose = first.named("loose");
    assert_eq!(loose.type_name, "Counter");
    assert_eq!(loose.moved_offset, -96);
    assert_eq!(loose.pin, "");
    let held = first.named("held");
    assert_eq!(held.counts.moved, 0);
    assert_eq!(held.pin, "local `pin` of Program::Main");
}

#[test]
fn an_object_keeps_its_allocation_line_as_it_moves() {
    let allocation = line_of(PINNING, "stloc loose") - 1;
    for is_stressed in [false, true] {
        let page = Page::of(vm_for(PINNING, Options::default().gc_stress(is_stressed)));
        let lines: Vec<Option<usize>> = page
            .collections()
            .into_iter()
            .flat_map(|picture| picture.blocks)
            .filter(|block| block.name == "loose")
            .map(|block| block.allocation_line)
            .collect();
        assert!(lines.len() >= 2);
        assert_eq!(lines, vec![Some(allocation); lines.len()]);
    }
}

#[test]
fn the_page_is_the_same_on_every_run_and_refers_to_nothing_outside() {
    let html = page_of(PINNING).html;
    assert!(html == page_of(PINNING).html);
    let html = html.replace("http://www.w3.org/2000/svg", "");
    for reference in ["http:", "https:", " src=", " href=", "url(", "@import"] {
        assert!(!html.contains(reference), "{reference}");
    }
}

#[test]
fn a_million_objects_are_all_counted_and_the_notable_ones_stand_alone() {
    let options = Options::default().gen0_size(64 << 20);
    let page = Page::of(vm_for("tests/report/programs/million.il", options));
    assert_small_enough(&page);
    let picture = &page.collections()[0];
    let expected = Counts {
        objects: 2_000_000,
        dead: 1_000_000,
        moved: 999_999,
        pinned: 1,
    };
    assert_eq!(picture.totals(), expected);
    assert_eq!(picture.named("list").counts.moved, 1);
    assert_eq!(picture.named("middle").pin, "local `middle` of Main");
}

#[test]
fn ten_thousand_collections_each_have_a_picture_with_their_pin() {
    let page = page_of_churn(10_000);
    assert_small_enough(&page);
    let pictures = page.collections();
    assert_eq!(pictures.len(), 10_000);
    for picture in pictures {
        assert_eq!(picture.named("buffer").counts.pinned, 1);
    }
}

#[test]
fn more_collections_are_thinned_but_not_at_the_ends() {
    let page = page_of_churn(15_001);
    assert_small_enough(&page);
    assert_eq!(page.data["stride"], 2);
    let middle = 9..=14_993;
    let expected: Vec<u64> = (1..=15_001)
        .filter(|number| !middle.contains(number) || number % 2 == 0)
        .collect();
    assert_eq!(page.collection_numbers(), expected);
}

#[test]
fn a_huge_source_is_cut_to_the_lines_that_matter() {
    let filler = format!("// {}\n", "<".repeat(200)).repeat(30_000);
    let text = format!("{filler}.method static void Main() {{ .entrypoint\nldnull\nthrow }}");
    let page = Page::of(vm_for_text(&text));
    assert_small_enough(&page);
    assert_eq!(page.data["files"][0]["isWhole"], false);
    assert!(page.html.contains("throw }"));
}

#[test]
fn a_failure_is_a_finding_with_its_line() {
    let page = page_of(MARKUP);
    assert_eq!(page.data["outcome"], "Stopped with exit code 134");
    let finding = &page.data["findings"][0];
    let message = finding["message"].as_str().unwrap();
    assert!(message.contains("<script>injected = 1</script>"));
    assert_eq!(
        page.line(&finding["place"]),
        Some(line_of(MARKUP, "  throw"))
    );
}

#[test]
fn nothing_from_the_program_is_markup() {
    let page = page_of(MARKUP);
    assert_eq!(page.html.matches("</script>").count(), 2);
    for markup in ["<img", "<!--", "\x1b"] {
        assert!(!page.html.contains(markup), "{markup:?}");
    }
    let pictures = page.collections();
    let object = pictures[0].named(r"<i>\u{1b}[31m");
    assert_eq!(object.type_name, "<img src=x onerror=injected=1>");
}

#[test]
fn a_corrupt_heap_is_drawn() {
    let text = ".method static void Main() { .entrypoint .locals init (uint8[] victim)
        ldc.i4.8  newarr uint8  stloc victim
        ldloc victim  ldc.i4.0  ldelema uint8  ldc.i4 16  sub  ldc.i8 12345  stind.i8
        call void [mscorlib]System.GC::Collect()  ret }";
    let page = Page::of(vm_for_text(text));
    assert_eq!(page.data["outcome"], "Stopped with exit code 134");
    assert_eq!(page.heap_at_end().totals().objects, 1);
}

fn frozen_texts(page: &Page, segment: &Value) -> Vec<String> {
    let objects = segment["objects"].as_array().unwrap();
    objects
        .iter()
        .map(|object| page.string(&object["text"]))
        .collect()
}

#[test]
fn the_frozen_heap_lists_the_programs_literals_and_its_segments() {
    let page = page_of(PINNING);
    let literals = frozen_texts(&page, &page.data["frozen"]);
    assert_eq!(literals[1..3], [r#""AsPointer""#, r#""pinned local""#]);

    let page = page_of("il-samples/frozen-segment.il");
    let registered = frozen_texts(&page, &page.data["segments"][0]["contents"]);
    assert!(registered[0].starts_with("\"abc"));
}
