// Rare overloads and arguments on which the library once differed from .NET.
using System;
using System.Text;

var hex = new byte[4];
Console.WriteLine($"{MathF.Atan2(float.PositiveInfinity, 1)} {MathF.Atan2(1, 1)} {MathF.Atan2(1, 0)} {MathF.Atan2(-3, 1)}");
Console.WriteLine($"{Convert.TryToHexStringLower([0xAB, 1], hex, out int count)} {count} {Convert.FromHexString(hex)[0]}");
Action[] failures = [() => int.Parse([0xFF]), () => int.Parse("x"u8), () => Convert.ToDateTime(5), () => Convert.ToByte(DateTime.MinValue)];
foreach (Action failure in failures)
{
    try { failure(); }
    catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); }
}
