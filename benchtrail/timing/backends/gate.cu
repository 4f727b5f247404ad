// Holds its stream until the host sets flags[0]. A host that is itself waiting for the stream
// never will, so after `patience` cycles the gate gives up, and says so in flags[1].
extern "C" __global__ void gate(volatile int* flags, long long patience) {
  const long long start = clock64();
  while (flags[0] == 0) {
    if (clock64() - start > patience) {
      flags[1] = 1;
      return;
    }
  }
}
