//! Which object a finding is about, and which picture the page opens on.

use cilvm::{Options, Program, Vm};
use pretty_assertions::assert_eq;

use crate::data::{HEADER, Page};
use crate::{PINNING, program, vm_for, vm_for_text};

fn checked(program: &Program) -> Page {
    Page::of(Vm::new(program, Options::default().check(true).keep_going(true)).unwrap())
}

/// The picture that the first finding leads to, and the type of the object that is alone there.
fn subject_of(page: &Page) -> (u64, String) {
    let subject = &page.data["findings"][0]["sightings"][0];
    let number = subject["picture"].as_u64().unwrap();
    let mut pictures = page.collections();
    pictures.push(page.heap_at_end());
    let picture = pictures.iter().find(|each| each.figure("number") == number);
    let block = picture.unwrap().blocks.iter().find(|block| {
        let offset = match subject["side"].as_str() {
            Some("After") => block.moved_offset,
            _ => 0,
        };
        let is_there = subject["side"] == "Before" || block.count("freed") == 0;
        is_there && subject["address"] == block.start.strict_add_signed(offset) + HEADER
    });
    assert!(block.unwrap().is_lone());
    (number, block.unwrap().type_name.clone())
}

#[test]
fn a_stale_pointer_leads_to_the_collection_that_moved_its_object() {
    let page = checked(&program("finding-after-move", &[]));
    assert_eq!(subject_of(&page), (2, "System.Int32[]".to_owned()));
}

#[test]
fn an_object_among_many_that_are_alike_stands_alone() {
    let page = checked(&program("finding-among-many", &["N=30000".to_owned()]));
    assert_eq!(subject_of(&page).1, "System.Int32[]");
}

#[test]
fn a_freed_object_leads_to_the_collection_that_freed_it() {
    let text = ".method static void Main() { .entrypoint .locals init (int64* raw)
        call void [mscorlib]System.GC::Collect()
        ldc.i4.1  newarr int64  ldc.i4.0  ldelema int64  conv.u  stloc raw
        call void [mscorlib]System.GC::Collect()
        call void [mscorlib]System.GC::Collect()
        ldloc raw  ldind.i8  pop  ret }";
    let page = checked(&Program::from_text("a.il", text).unwrap());
    assert_eq!(page.data["findings"][0]["kind"], "use-after-free");
    assert_eq!(subject_of(&page), (2, "System.Int64[]".to_owned()));
}

#[test]
fn a_leaked_pin_is_at_the_end_and_in_the_totals() {
    let page = checked(&Program::from_file("il-samples/hazards/leaked-pin.il").unwrap());
    let end = page.heap_at_end();
    assert_eq!(subject_of(&page).0, end.figure("number"));
    assert_eq!(end.total("pinned"), 1);
    assert_eq!(page.total("pinned"), "at most 1 object at once");
}

#[test]
fn the_page_opens_on_the_collection_with_most_to_show() {
    assert_eq!(
        Page::of(vm_for(PINNING, Options::default())).data["opening"],
        1
    );
    let opening_after = |code: &str| {
        let text = format!(
            ".method static void Main() {{ .entrypoint .locals init (object kept)
            {} ret }}",
            code.replace("NEW", "ldc.i4.1 newarr uint8")
                .replace("GC", "call void [mscorlib]System.GC::Collect()")
        );
        Page::of(vm_for_text(&text)).data["opening"].clone()
    };
    assert_eq!(opening_after("GC GC"), 3, "the end");
    assert_eq!(opening_after("GC NEW pop GC GC"), 2, "garbage");
    let nameless_then_named = "NEW pop NEW GC pop NEW stloc kept GC GC";
    assert_eq!(opening_after(nameless_then_named), 2);
}
