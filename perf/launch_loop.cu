// Prints the median event time and wall time of an empty kernel, in seconds.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include "../kernels/empty.cu"

template <typename Sample>
double median(Sample sample) {
  std::vector<double> seconds(20000);
  std::generate(seconds.begin(), seconds.end(), sample);
  std::sort(seconds.begin(), seconds.end());
  return seconds[seconds.size() / 2];
}

int main() {
  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);

  const double event_time = median([&] {
    cudaEventRecord(start);
    empty<<<1, 1>>>();
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    float milliseconds;
    cudaEventElapsedTime(&milliseconds, start, stop);
    return milliseconds / 1000.0;
  });
  const double wall_time = median([] {
    const auto before = std::chrono::steady_clock::now();
    empty<<<1, 1>>>();
    cudaDeviceSynchronize();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - before).count();
  });

  std::printf("%g %g\n", event_time, wall_time);
  return cudaGetLastError() != cudaSuccess;
}
