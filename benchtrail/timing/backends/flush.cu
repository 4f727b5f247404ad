// Evicts the cache by reading a larger buffer of zeros. Writing one would leave dirty lines, and
// the timed kernel would pay for their write-back.
extern "C" __global__ void flush(int4* zeros, long long count) {
  const long long i = (long long)blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count) return;
  const int4 value = zeros[i];
  // Never true, but the compiler cannot know, so the load stays.
  if (value.x | value.y | value.z | value.w) zeros[0].x = 0;
}
