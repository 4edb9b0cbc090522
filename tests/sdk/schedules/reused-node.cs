// A lock-free stack whose top can be taken and put back while another thread is about to take it.
using System;
using System.Threading;

var stack = new Stack();
for (int i = 0; i < 3; i++) stack.Push(new Node());
var other = new Thread(() => stack.Pop());
other.Start();
Node top = stack.Pop();
stack.Pop();
stack.Push(top);
other.Join();
int left = 0;
while (stack.Pop() != null) left++;
if (left != 1) throw new InvalidOperationException("a node has come back");

sealed class Node { public Node Next; }

sealed class Stack
{
    Node _top;

    public void Push(Node node)
    {
        do node.Next = Volatile.Read(ref _top);
        while (Interlocked.CompareExchange(ref _top, node, node.Next) != node.Next);
    }

    public Node Pop()
    {
        while (Volatile.Read(ref _top) is { } top)
        {
            if (Interlocked.CompareExchange(ref _top, top.Next, top) == top) return top;
        }
        return null;
    }
}
