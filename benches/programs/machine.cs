// Static fields and a switch: a small stack machine.
using System;
enum Code : byte { Push, Load, Store, Add, Multiply, Remainder, Less, JumpIf, Halt }
static class Machine {
    static readonly int[] stack = new int[16], variables = new int[4];
    static int top, position;
    static long steps;
    static void Push(int value) => stack[top++] = value;
    static int Pop() => stack[--top];
    static void Run(int[] program) {
        while (true) {
            steps++;
            switch ((Code)program[position++]) {
                case Code.Push: Push(program[position++]); break;
                case Code.Load: Push(variables[program[position++]]); break;
                case Code.Store: variables[program[position++]] = Pop(); break;
                case Code.Add: Push(Pop() + Pop()); break;
                case Code.Multiply: Push(Pop() * Pop()); break;
                case Code.Remainder: { int by = Pop(); Push(Pop() % by); break; }
                case Code.Less: Push(Pop() > Pop() ? 1 : 0); break;
                case Code.JumpIf: position = Pop() != 0 ? program[position] : position + 1; break;
                default: return;
            }
        }
    }
    static void Main() {
        Run(new[] { 1, 1, 0, 31, 4, 1, 0, 3, 0, 10007, 5, 2, 1, 1, 0, 0, 1, 3, 2, 0, 1, 0, 0, 500000, 6, 7, 0, 8 });
        Console.WriteLine(variables[1] + steps);
    }
}
