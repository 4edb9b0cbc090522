//! What the page holds, and how large it gets.

use cilvm::{Options, Vm};
use pretty_assertions::assert_eq;

use crate::data::Page;
use crate::{MARKUP, PINNING, line_of, page_of, program, vm_for, vm_for_text};

const MAX_BYTES: usize = 5_000_000;
const FATES: [&str; 4] = ["objects", "freed", "moved", "pinned"];

fn page_of_churn(collections: u32) -> Page {
    let program = program("churn", &[format!("COLLECTIONS={collections}")]);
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
    assert_eq!(first.totals(FATES), [3, 1, 1, 1]);
    assert_eq!(second.totals(FATES), [2, 0, 0, 1]);

    let loose = first.named("loose");
    assert_eq!(loose.type_name, "Counter");
    assert_eq!(loose.moved_offset, -96);
    assert!(loose.pins.is_empty());
    let held = first.named("held");
    assert_eq!(held.count("moved"), 0);
    assert_eq!(held.pins, ["local `pin` of Program::Main"]);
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
    assert_eq!(picture.totals(FATES), [2_000_000, 1_000_000, 999_999, 1]);
    assert_eq!(picture.named("list").count("moved"), 1);
    assert_eq!(picture.named("middle").pins, ["local `middle` of Main"]);
}

#[test]
fn ten_thousand_collections_each_have_a_picture_with_their_pin() {
    let page = page_of_churn(10_000);
    assert_small_enough(&page);
    let pictures = page.collections();
    assert_eq!(pictures.len(), 10_000);
    for picture in pictures {
        assert_eq!(picture.named("buffer").count("pinned"), 1);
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
    assert_eq!(page.heap_at_end().total("objects"), 1);
}

#[test]
fn a_young_collection_shows_the_pins_and_gaps_of_older_objects() {
    let program = program("group-sizes", &["N=30".to_owned()]);
    let page = Page::of(Vm::new(&program, Options::default()).unwrap());
    let fields = ["bytes", "older", "pinned", "gaps", "gapBytes"];
    assert_eq!(
        page.collections()[1].totals(fields),
        [1200, 30, 30, 30, 3840]
    );
}

#[test]
fn an_old_heap_that_is_too_large_to_walk_is_still_counted_exactly() {
    let text = ".method static void Main() { .entrypoint
        .locals init (object[] all, int32 i, object pinned middle)
        ldc.i4 300000  newarr object  stloc all
      next:
        ldloc all  ldloc i  ldc.i4.0  newarr uint8  stelem.ref
        ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 300000  blt next
        ldloc all  ldc.i4 1000  ldnull  stelem.ref
        ldloc all  ldc.i4 1001  ldelem.ref  stloc middle
        call void [mscorlib]System.GC::Collect()
        ldc.i4.0  call void [mscorlib]System.GC::Collect(int32)
        ret }";
    let page = Page::of(vm_for_text(text));
    let young = page.collections().pop().unwrap();
    assert!(young.blocks.iter().any(|block| block.is_group));
    let bytes = 299_999 * 24 + 24 + 300_000 * 8;
    let fields = ["older", "olderBytes", "pinned", "gapBytes"];
    assert_eq!(young.totals(fields), [300_000, bytes, 1, 24]);
    assert_eq!(young.named("middle").count("gaps"), 1);
}

#[test]
fn the_pinned_object_heap_adds_no_pin() {
    let page = page_of("il-samples/pinned-heap.il");
    assert_eq!(page.total("pinned"), "nothing");
    for picture in page.collections() {
        assert_eq!(picture.total("pinned"), 0);
    }
}

#[test]
fn the_totals_are_those_of_the_pictures_though_the_statistics_start_anew() {
    let mut vm = vm_for(PINNING, Options::default());
    vm.record_report();
    vm.run_to("Program::Main", "after_gc").unwrap();
    vm.record_statistics();
    let page = Page::of_run(&mut vm);
    assert_eq!(page.total("moved"), "24 bytes in 1 move");
    assert_eq!(vm.statistics().unwrap().objects_moved, 0);
}
