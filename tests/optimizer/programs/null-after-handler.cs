// A call on null throws after a handler that would have used the reference, had it been entered.
using System;
class C { public int v; public int Seven() => 7; }
static class P {
  static void Loop(C c) { for (int i = 0; i < 2; i++) {
    try { int.Parse("1"); } catch (FormatException) { c.v++; }
    Console.WriteLine(c.Seven()); } }
  static void Main() { try { Loop(null); } catch (NullReferenceException) { Console.WriteLine("null"); } } }
