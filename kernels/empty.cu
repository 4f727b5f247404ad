// Does nothing, so that all of its time is the cost of launching it.
extern "C" __global__ void empty() {}
