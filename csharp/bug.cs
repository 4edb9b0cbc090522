unsafe
{
    int[] numbers = [1, 2, 3];
    int* first;
    fixed (int* pinned = numbers)
        first = pinned;
    Console.WriteLine(*first);
}
