#include <math.h>
#include <stdio.h>

typedef struct {
    double x, y, z;
} Vector;

typedef struct {
    Vector position, velocity;
} Particle;

enum { N = 500 };
static Particle particles[N];

static Vector add(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static Vector scale(Vector a, double k) {
    return (Vector){a.x * k, a.y * k, a.z * k};
}

static void step(void) {
    for (int i = 0; i < N; ++i) {
        Vector pull = {0};
        for (int j = 0; j < N; ++j) {
            const Vector apart = add(particles[j].position, scale(particles[i].position, -1));
            const double square =
                (apart.x * apart.x) + (apart.y * apart.y) + (apart.z * apart.z) + 0.01;
            pull = add(pull, scale(apart, 1 / (square * sqrt(square))));
        }
        particles[i].velocity = add(particles[i].velocity, scale(pull, 0.001));
    }
    for (int i = 0; i < N; ++i)
        particles[i].position = add(particles[i].position, scale(particles[i].velocity, 0.001));
}

int main(void) {
    for (int i = 0; i < N; ++i) particles[i].position = (Vector){i % 7, i % 11, i % 13};
    for (int round = 0; round < 300; ++round) step();
    printf("%.6f\n", particles[1].position.x);
}
