// Single and double precision in tight loops: a Mandelbrot set, particles in structs and a spectral norm.
using System;
struct Particle { public float X, Y, Dx, Dy; }
static class Mandelbrot {
    static int Escape(double cx, double cy) {
        double x = 0, y = 0;
        int steps = 0;
        for (; steps < 100 && x * x + y * y <= 4; steps++) { double next = x * x - y * y + cx; y = 2 * x * y + cy; x = next; }
        return steps;
    }
    static float Move(Particle[] particles, float dt) {
        float energy = 0;
        for (int i = 0; i < particles.Length; i++) {
            particles[i].X += particles[i].Dx * dt;
            particles[i].Y += particles[i].Dy * dt;
            particles[i].Dy -= 9.75f * dt;
            if (particles[i].Y < 0) particles[i].Dy = -particles[i].Dy * 0.5f;
            energy += particles[i].Dx * particles[i].Dx + particles[i].Dy * particles[i].Dy;
        }
        return energy;
    }
    static double Weight(int i, int j) => 1.0 / ((i + j) * (i + j + 1) / 2 + i + 1);
    static void Main() {
        long total = 0;
        for (int y = 0; y < 400; y++) for (int x = 0; x < 400; x++) total += Escape(x / 160.0 - 2, y / 200.0 - 1);
        var particles = new Particle[500];
        for (int i = 0; i < particles.Length; i++) particles[i] = new Particle { Y = i, Dx = i % 7 };
        for (int step = 0; step < 3000; step++) if (Move(particles, 1 / 64f) > 0) total++;
        double sum = 0;
        for (int i = 0; i < 1500; i++) for (int j = 0; j < 1500; j++) sum += Weight(i, j);
        Console.WriteLine(total + (long)(sum * 1000));
    }
}
