// A static constructor runs after a handler that would have run it, had it been entered.
using System;
static class Settings { public static int Limit; static Settings() { Limit = 42; } }
static class P { static void Main() {
  for (int i = 0; i < 2; i++) {
    try { int.Parse("1"); } catch (FormatException) { Console.WriteLine(Settings.Limit); }
    Console.WriteLine(Settings.Limit);
  } } }
