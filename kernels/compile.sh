#!/bin/sh
# Compiles each kernel for the H100 with ptxas's report of registers, stack and spills.
# The macros are one choice of those that the kernel's Python module sets. No GPU is needed.
set -e
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

compile() {
  source=$1
  shift
  nvcc -gencode=arch=compute_90a,code=sm_90a --cubin -Xptxas -v "$@" "$source" -o "$scratch/kernel.cubin"
}

compile empty.cu
compile sddmm.cu -DTHREADS=768 -DLANES=8 -DK=100
compile spmv.cu -DTILE=512 -DOFFSET_BITS=16 -DIN_ORDER_THREADS=128 -DSORTED_THREADS=1024
compile wmma_gemm.cu -DA_TRANSPOSED=1 -DB_TRANSPOSED=0 -DBLOCK_M=128 -DBLOCK_N=128 -DBLOCK_K=64 \
  -DWARP_M=64 -DWARP_N=64 -DSTAGES=2 -DBAND=16
compile wgmma_gemm.cu -DA_TRANSPOSED=1 -DB_TRANSPOSED=0 -DTILE_M=256 -DTILE_N=128 -DSTAGES=4 \
  -DBAND=16 -DSTORE_BUFFERS=2 -DCLUSTER=2 -DDEFERRED=4 -DSHARED_BYTES=229440
