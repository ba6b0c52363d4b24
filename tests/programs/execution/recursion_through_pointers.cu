// Recursion through virtual functions and function pointers, also in loops and
// between several functions, gives what the same code gives on the host.
// variant: -G
#include "check.h"

#define BOTH __host__ __device__

constexpr int kWidth = 12, kHeight = 6, kThreads = kWidth * kHeight;

// A group calls the same function of each of its children.
struct Leaf {
  BOTH virtual int weigh(int depth) const { return depth + 1; }
};
struct Group : Leaf {
  const Leaf *const *children;
  int size;
  BOTH Group(const Leaf *const *children, int size)
      : children(children), size(size) {}
  BOTH int weigh(int depth) const override {
    int sum = 0;
    for (int i = 0; i < size; ++i)
      sum = sum * 2 + children[i]->weigh(depth + 1);
    return sum;
  }
};

BOTH int weigh_tree(int t) {
  const Leaf leaf;
  const Leaf *leaves[] = {&leaf, &leaf, &leaf, &leaf};
  const Group small(leaves, t % 5);
  const Leaf *mixed[] = {&small, &leaf, &small};
  const Group large(mixed, t % 4);
  const Leaf *top[] = {&leaf, &large, &small, &large};
  const Group root(top, 4);
  const Leaf *any[] = {&root, &large, &root};
  return any[t % 3]->weigh(0);
}

// Each rule of a grammar calls the next through a table.
struct Grammar;
using Rule = unsigned(const Grammar &, unsigned);
struct Grammar {
  Rule *rules[3];
};
BOTH unsigned sum(const Grammar &grammar, unsigned text) {
  unsigned total = 1;
  for (; text > 2; text /= 7)
    total += grammar.rules[text % 3](grammar, text / 5);
  return total;
}
BOTH unsigned product(const Grammar &grammar, unsigned text) {
  return text < 4 ? text + 2
                  : grammar.rules[text / 2 % 3](grammar, text / 4) *
                        grammar.rules[text % 3](grammar, text / 9);
}
BOTH unsigned search(const Grammar &grammar, unsigned text) {
  for (unsigned rule = 0; text && rule < 3; ++rule)
    if (const unsigned found = grammar.rules[rule](grammar, text / 6) % 4)
      return found + rule;
  return 0;
}

BOTH unsigned parse(int t) {
  const Grammar grammar = {{sum, product, search}};
  return grammar.rules[t % 3](grammar, t * 13 + 5);
}

// A ray tracer on a grid of whole numbers, so that its picture is exact.
struct Ray {
  int x, y, across, down;
};
struct Shape;
struct Material {
  BOTH virtual int shade(const Shape &world, Ray ray, int bounces) const = 0;
};
struct Hit {
  int distance;
  const Material *material;
};
struct Shape {
  BOTH virtual bool hit(const Ray &ray, Hit &nearest) const = 0;
};

BOTH int trace(const Shape &world, Ray ray, int bounces) {
  Hit nearest = {40, nullptr};
  if (bounces == 0 || !world.hit(ray, nearest))
    return ray.x * 3 + ray.y;
  ray.x += ray.across * nearest.distance;
  ray.y += ray.down * nearest.distance;
  return nearest.material->shade(world, ray, bounces - 1);
}

struct Lamp : Material {
  BOTH int shade(const Shape &, Ray ray, int) const override {
    return 1000 + ray.x;
  }
};
struct Mirror : Material {
  BOTH int shade(const Shape &world, Ray ray, int bounces) const override {
    return 7 + trace(world, {ray.x, ray.y, -ray.down, -ray.across}, bounces);
  }
};
struct Frosted : Material {
  BOTH int shade(const Shape &world, Ray ray, int bounces) const override {
    int light = 0;
    for (int across = -1; across <= 1; ++across)
      light = light * 2 + trace(world, {ray.x, ray.y, across, 1}, bounces);
    return light;
  }
};

struct Disc : Shape {
  int x, y, radius;
  const Material *material;
  BOTH Disc(int x, int y, int radius, const Material *material)
      : x(x), y(y), radius(radius), material(material) {}
  BOTH bool hit(const Ray &ray, Hit &nearest) const override {
    for (int distance = 2; distance < nearest.distance; ++distance) {
      const int dx = ray.x + ray.across * distance - x;
      const int dy = ray.y + ray.down * distance - y;
      if (dx * dx + dy * dy <= radius * radius)
        return nearest = {distance, material}, true;
    }
    return false;
  }
};
struct List : Shape {
  const Shape *shapes[3];
  BOTH List(const Shape *first, const Shape *second, const Shape *third)
      : shapes{first, second, third} {}
  BOTH bool hit(const Ray &ray, Hit &nearest) const override {
    bool any = false;
    for (int i = 0; i < 3 && shapes[i]; ++i)
      any |= shapes[i]->hit(ray, nearest);
    return any;
  }
};

// It is never freed.
BOTH const Shape *make_world() {
  const Shape *far = new List(new Disc(2, 22, 4, new Lamp),
                              new Disc(14, 18, 5, new Mirror), nullptr);
  return new List(new Disc(5, 10, 3, new Frosted), far,
                  new Disc(-6, 12, 4, new Mirror));
}

struct Result {
  int weight;
  unsigned meaning;
  int light;
};

BOTH Result compute(const Shape &world, int t) {
  const Ray ray = {t % kWidth, t / kWidth, t % 5 % 3 - 1, 1};
  return {weigh_tree(t), parse(t), trace(world, ray, 3)};
}

__global__ void build(const Shape **world) { *world = make_world(); }

__global__ void render(const Shape **world, Result *out) {
  const int t = threadIdx.y * kWidth + threadIdx.x;
  out[t] = compute(**world, t);
}

int main() {
  Result out[kThreads], *d_out;
  const Shape **d_world;
  CHECK(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
  CHECK(cudaMalloc(&d_out, sizeof out));
  CHECK(cudaMalloc(&d_world, sizeof *d_world));
  build<<<1, 1>>>(d_world);
  render<<<1, dim3(kWidth, kHeight)>>>(d_world, d_out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  const Shape *world = make_world();
  int lit = 0;
  for (int t = 0; t < kThreads; ++t) {
    const Result want = compute(*world, t);
    EXPECT_EQ(out[t].weight, want.weight);
    EXPECT_EQ(out[t].meaning, want.meaning);
    EXPECT_EQ(out[t].light, want.light);
    lit += want.light >= 1000;
  }
  EXPECT(lit > 0 && lit < kThreads);
  std::puts("ok");
}
