// A test for null does not keep its object alive until the branch on it.
using System;
class Item { public static int Finalized; ~Item() { Finalized++; } }
static class P {
  static Item item;
  static WeakReference Fill() { item = new Item(); return new WeakReference(item); }
  static void Main() {
    var weak = Fill();
    bool had = item != null;
    item = null;
    GC.Collect(); GC.WaitForPendingFinalizers();
    if (had) Console.WriteLine(weak.IsAlive + " " + Item.Finalized);
  } }
