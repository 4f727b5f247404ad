window.BENCHMARK_DATA = {
  "lastUpdate": 1798570256433,
  "repoUrl": "",
  "entries": {
    "Benchmark": [
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "163fea8f61c83c9966bc75dcb0da688e75b4a7d0",
          "message": "Add the layers",
          "timestamp": "2026-12-29T18:48:29+00:00",
          "url": ""
        },
        "date": 1798570120859,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 42065.8799087145,
            "unit": "iter/sec",
            "range": "stddev: 2.3044506632648035e-7",
            "extra": "mean: 23.772235411931486 usec\nrounds: 17",
            "benchtrail": {"median":0.000023776,"minimum":0.000023264,"spread":2.55004e-7,"unit":"s","samples":17,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000442975,"s"],"launch":[0.0000187385,"s"],"kernel":[0.000022016,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00002202,"grid":[1024,1,1],"block":[512,1,1],"registers":63,"stack":0,"shared":64,"code":"7c8a27e3"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 31875.245012233747,
            "unit": "iter/sec",
            "range": "stddev: 2.754413150695409e-7",
            "extra": "mean: 31.37230787139672 usec\nrounds: 13",
            "benchtrail": {"median":0.00003136,"minimum":0.000030912,"spread":2.60935e-7,"unit":"s","samples":13,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000060077,"s"],"launch":[0.000027397,"s"],"kernel":[0.000028961,"s"],"memory":[33554432,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"swiglu_kernel","calls":1,"time":0.00002896,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 31783.25243045105,
            "unit": "iter/sec",
            "range": "stddev: 3.975388885538572e-7",
            "extra": "mean: 31.463111026419536 usec\nrounds: 27",
            "benchtrail": {"median":0.000031328,"minimum":0.000030976,"spread":2.96516e-7,"unit":"s","samples":27,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000712715,"s"],"launch":[0.0000434795,"s"],"kernel":[0.000029345,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_mul_0","calls":1,"time":0.00002935,"grid":[16384,1,1],"block":[128,1,1],"registers":29,"stack":0,"shared":0,"code":"0910be5f"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3562.755791057352,
            "unit": "iter/sec",
            "range": "stddev: 7.813708266191048e-7",
            "extra": "mean: 280.68160116672516 usec\nrounds: 10",
            "benchtrail": {"median":0.000280752,"minimum":0.000279552,"spread":7.11633e-7,"unit":"s","samples":10,"method":"events-cold","metrics":{"wall":[0.000384681,"s"],"launch":[0.000380734,"s"],"kernel":[0.000202244,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0001989,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"},{"name":"CatArrayBatchedCopy_alignedK_contig<OpaqueType<4u>, unsigned int, 1, 128, 1, 16>…dc3a98","calls":1,"time":0.000001312,"grid":[1,32,1],"block":[128,1,1],"registers":28,"stack":0,"shared":0,"code":"4f60c344"},{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":1,"time":0.000001985,"grid":[1,1,1],"block":[32,1,1],"registers":32,"stack":0,"shared":16,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002371}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 33002.1120283102,
            "unit": "iter/sec",
            "range": "stddev: 2.4178718251097526e-7",
            "extra": "mean: 30.30109100721099 usec\nrounds: 11",
            "benchtrail": {"median":0.000030336,"minimum":0.000029952,"spread":2.43144e-7,"unit":"s","samples":11,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.883966,"x"],"wall":[0.000060424,"s"],"launch":[0.00002893,"s"],"kernel":[0.00002816,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.00002816,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8333.111198124674,
            "unit": "iter/sec",
            "range": "stddev: 6.632997520616885e-7",
            "extra": "mean: 120.0031988322735 usec\nrounds: 10",
            "benchtrail": {"median":0.000119984,"minimum":0.000119072,"spread":4.98145e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000139199,"s"],"launch":[0.000023328,"s"],"kernel":[0.000116642,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001166,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"c301d8df4af3804d","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"committed":1798570109,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "3a7a049fbc0d7bf43f7814ce54331855196bf207",
          "message": "Announce release 0.1",
          "timestamp": "2026-12-29T18:48:40+00:00",
          "url": ""
        },
        "date": 1798570132127,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 41764.85074514118,
            "unit": "iter/sec",
            "range": "stddev: 3.642057348852681e-7",
            "extra": "mean: 23.943578922434856 usec\nrounds: 38",
            "benchtrail": {"median":0.000023856,"minimum":0.000023392,"spread":2.37213e-7,"unit":"s","samples":38,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000042778,"s"],"launch":[0.000017136,"s"],"kernel":[0.000021856,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00002186,"grid":[1024,1,1],"block":[512,1,1],"registers":63,"stack":0,"shared":64,"code":"7c8a27e3"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 31702.17294754048,
            "unit": "iter/sec",
            "range": "stddev: 4.844298216847507e-7",
            "extra": "mean: 31.54357909960182 usec\nrounds: 38",
            "benchtrail": {"median":0.000031344,"minimum":0.000030944,"spread":6.16754e-7,"unit":"s","samples":38,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000060507,"s"],"launch":[0.000027737,"s"],"kernel":[0.000028928,"s"],"memory":[33554432,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"swiglu_kernel","calls":1,"time":0.00002893,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 31697.284158965682,
            "unit": "iter/sec",
            "range": "stddev: 3.316264426761297e-7",
            "extra": "mean: 31.54844418168068 usec\nrounds: 18",
            "benchtrail": {"median":0.000031472,"minimum":0.0000312,"spread":3.55819e-7,"unit":"s","samples":18,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000680355,"s"],"launch":[0.0000395945,"s"],"kernel":[0.000029344,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_mul_0","calls":1,"time":0.00002934,"grid":[16384,1,1],"block":[128,1,1],"registers":29,"stack":0,"shared":0,"code":"0910be5f"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3483.679606185027,
            "unit": "iter/sec",
            "range": "stddev: 0.0000019066282033281946",
            "extra": "mean: 287.0528042316437 usec\nrounds: 10",
            "benchtrail": {"median":0.00028632,"minimum":0.000285856,"spread":7.3536e-7,"unit":"s","samples":10,"method":"events-cold","metrics":{"wall":[0.000369371,"s"],"launch":[0.00036606,"s"],"kernel":[0.000202596,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0001993,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"},{"name":"CatArrayBatchedCopy_alignedK_contig<OpaqueType<4u>, unsigned int, 1, 128, 1, 16>…dc3a98","calls":1,"time":0.000001344,"grid":[1,32,1],"block":[128,1,1],"registers":28,"stack":0,"shared":0,"code":"4f60c344"},{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":1,"time":0.00000192,"grid":[1,1,1],"block":[32,1,1],"registers":32,"stack":0,"shared":16,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002368}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32695.124236358643,
            "unit": "iter/sec",
            "range": "stddev: 1.4453249676719383e-7",
            "extra": "mean: 30.585600249469284 usec\nrounds: 10",
            "benchtrail": {"median":0.000030592,"minimum":0.000030368,"spread":1.18607e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.893305,"x"],"wall":[0.000061136,"s"],"launch":[0.000029659,"s"],"kernel":[0.000028097,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.0000281,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8361.651446764314,
            "unit": "iter/sec",
            "range": "stddev: 4.2933889358663047e-7",
            "extra": "mean: 119.59360018372536 usec\nrounds: 10",
            "benchtrail": {"median":0.000119472,"minimum":0.000119072,"spread":3.321e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.00013925,"s"],"launch":[0.000023548,"s"],"kernel":[0.000116738,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001167,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"15152b20fa0f5f9e","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["163fea8f61c83c9966bc75dcb0da688e75b4a7d0"],"committed":1798570120,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "cf3b804cfd54b147a77f27255f0777b6f49f7b5e",
          "message": "Run softmax with fewer warps",
          "timestamp": "2026-12-29T18:48:52+00:00",
          "url": ""
        },
        "date": 1798570143613,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29331.45625153013,
            "unit": "iter/sec",
            "range": "stddev: 3.980488367990243e-7",
            "extra": "mean: 34.09309075637297 usec\nrounds: 22",
            "benchtrail": {"median":0.000034016,"minimum":0.0000336,"spread":2.37212e-7,"unit":"s","samples":22,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000531045,"s"],"launch":[0.000017302,"s"],"kernel":[0.000031777,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003178,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 31794.750098537083,
            "unit": "iter/sec",
            "range": "stddev: 4.216681840743919e-7",
            "extra": "mean: 31.451733286182087 usec\nrounds: 30",
            "benchtrail": {"median":0.000031296,"minimum":0.000031008,"spread":4.03261e-7,"unit":"s","samples":30,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000601075,"s"],"launch":[0.0000277395,"s"],"kernel":[0.000028865,"s"],"memory":[33554432,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"swiglu_kernel","calls":1,"time":0.00002887,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 31661.60086182049,
            "unit": "iter/sec",
            "range": "stddev: 3.481974034230207e-7",
            "extra": "mean: 31.583999948842187 usec\nrounds: 21",
            "benchtrail": {"median":0.000031424,"minimum":0.000031232,"spread":2.72794e-7,"unit":"s","samples":21,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000325567,"s"],"launch":[0.000309766,"s"],"kernel":[0.000029344,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_mul_0","calls":1,"time":0.00002934,"grid":[16384,1,1],"block":[128,1,1],"registers":29,"stack":0,"shared":0,"code":"0910be5f"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3511.3076904643285,
            "unit": "iter/sec",
            "range": "stddev: 0.000002192351638789291",
            "extra": "mean: 284.7941815853119 usec\nrounds: 11",
            "benchtrail": {"median":0.000284256,"minimum":0.000283264,"spread":8.71746e-7,"unit":"s","samples":11,"method":"events-cold","metrics":{"wall":[0.000417029,"s"],"launch":[0.000412189,"s"],"kernel":[0.000202341,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0001991,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"},{"name":"CatArrayBatchedCopy_alignedK_contig<OpaqueType<4u>, unsigned int, 1, 128, 1, 16>…dc3a98","calls":1,"time":0.000001376,"grid":[1,32,1],"block":[128,1,1],"registers":28,"stack":0,"shared":0,"code":"4f60c344"},{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":1,"time":0.000001888,"grid":[1,1,1],"block":[32,1,1],"registers":32,"stack":0,"shared":16,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002371}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32703.834077320942,
            "unit": "iter/sec",
            "range": "stddev: 2.3400035792601938e-7",
            "extra": "mean: 30.5774545466358 usec\nrounds: 11",
            "benchtrail": {"median":0.000030528,"minimum":0.000030304,"spread":1.54188e-7,"unit":"s","samples":11,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.889937,"x"],"wall":[0.000061431,"s"],"launch":[0.000030167,"s"],"kernel":[0.000027937,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.00002794,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8368.8170552919,
            "unit": "iter/sec",
            "range": "stddev: 5.829603543143502e-7",
            "extra": "mean: 119.49120089411736 usec\nrounds: 10",
            "benchtrail": {"median":0.000119376,"minimum":0.000118816,"spread":5.45593e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000139152,"s"],"launch":[0.0000238,"s"],"kernel":[0.000116322,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001163,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"763d2123cc6b6ba5","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["3a7a049fbc0d7bf43f7814ce54331855196bf207"],"committed":1798570132,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "be2c8575a168da0729a38f373e212d43afc72231",
          "message": "Announce release 0.2",
          "timestamp": "2026-12-29T18:49:03+00:00",
          "url": ""
        },
        "date": 1798570154759,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29292.09033807232,
            "unit": "iter/sec",
            "range": "stddev: 5.612134163861766e-7",
            "extra": "mean: 34.138908779079266 usec\nrounds: 44",
            "benchtrail": {"median":0.000034032,"minimum":0.000033248,"spread":6.16752e-7,"unit":"s","samples":44,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000519745,"s"],"launch":[0.0000160895,"s"],"kernel":[0.00003181,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003181,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 31829.756333520225,
            "unit": "iter/sec",
            "range": "stddev: 4.1406804270798893e-7",
            "extra": "mean: 31.417142799390213 usec\nrounds: 28",
            "benchtrail": {"median":0.000031328,"minimum":0.00003072,"spread":4.38843e-7,"unit":"s","samples":28,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000060913,"s"],"launch":[0.0000286845,"s"],"kernel":[0.000029696,"s"],"memory":[33554432,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"swiglu_kernel","calls":1,"time":0.0000297,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 31907.65225304343,
            "unit": "iter/sec",
            "range": "stddev: 3.303982059042842e-7",
            "extra": "mean: 31.340444357030922 usec\nrounds: 18",
            "benchtrail": {"median":0.000031264,"minimum":0.00003104,"spread":1.42327e-7,"unit":"s","samples":18,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000092373,"s"],"launch":[0.0000685185,"s"],"kernel":[0.000029281,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_mul_0","calls":1,"time":0.00002928,"grid":[16384,1,1],"block":[128,1,1],"registers":29,"stack":0,"shared":0,"code":"0910be5f"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3562.2277796959597,
            "unit": "iter/sec",
            "range": "stddev: 9.205760820086668e-7",
            "extra": "mean: 280.7232052087784 usec\nrounds: 10",
            "benchtrail": {"median":0.000280768,"minimum":0.000278656,"spread":7.59087e-7,"unit":"s","samples":10,"method":"events-cold","metrics":{"wall":[0.000401652,"s"],"launch":[0.000397343,"s"],"kernel":[0.000202821,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0001996,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"},{"name":"CatArrayBatchedCopy_alignedK_contig<OpaqueType<4u>, unsigned int, 1, 128, 1, 16>…dc3a98","calls":1,"time":0.000001344,"grid":[1,32,1],"block":[128,1,1],"registers":28,"stack":0,"shared":0,"code":"4f60c344"},{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":1,"time":0.00000192,"grid":[1,1,1],"block":[32,1,1],"registers":32,"stack":0,"shared":16,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002365}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32918.99277336534,
            "unit": "iter/sec",
            "range": "stddev: 1.7788062369983676e-7",
            "extra": "mean: 30.37760015577078 usec\nrounds: 10",
            "benchtrail": {"median":0.000030336,"minimum":0.000030176,"spread":4.74429e-8,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.889241,"x"],"wall":[0.000061191,"s"],"launch":[0.000030013,"s"],"kernel":[0.000028001,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.000028,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8321.129000532475,
            "unit": "iter/sec",
            "range": "stddev: 4.939598623097848e-7",
            "extra": "mean: 120.17600014805794 usec\nrounds: 10",
            "benchtrail": {"median":0.000119936,"minimum":0.000119648,"spread":5.45588e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000142678,"s"],"launch":[0.000026073,"s"],"kernel":[0.000117282,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001173,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"91c8ace8d94047a4","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["cf3b804cfd54b147a77f27255f0777b6f49f7b5e"],"committed":1798570143,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "ef20c99aa15c3586ce53a4600e928508aeddff43",
          "message": "Pass contiguous halves to SwiGLU",
          "timestamp": "2026-12-29T18:49:14+00:00",
          "url": ""
        },
        "date": 1798570165531,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29201.708578867412,
            "unit": "iter/sec",
            "range": "stddev: 3.823011681070861e-7",
            "extra": "mean: 34.244571590707416 usec\nrounds: 21",
            "benchtrail": {"median":0.000034112,"minimum":0.000033792,"spread":2.90585e-7,"unit":"s","samples":21,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000530845,"s"],"launch":[0.000017139,"s"],"kernel":[0.000032001,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.000032,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8293.744513110365,
            "unit": "iter/sec",
            "range": "stddev: 7.117883293535542e-7",
            "extra": "mean: 120.57280018925667 usec\nrounds: 10",
            "benchtrail": {"median":0.000120416,"minimum":0.000119552,"spread":9.0141e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.00014366,"s"],"launch":[0.000069412,"s"],"kernel":[0.000118179,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.00008458,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.0000336,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 31692.250804184994,
            "unit": "iter/sec",
            "range": "stddev: 3.625065989766367e-7",
            "extra": "mean: 31.553454697132114 usec\nrounds: 22",
            "benchtrail": {"median":0.000031408,"minimum":0.000031232,"spread":2.37212e-7,"unit":"s","samples":22,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000071027,"s"],"launch":[0.0000432605,"s"],"kernel":[0.00002928,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_mul_0","calls":1,"time":0.00002928,"grid":[16384,1,1],"block":[128,1,1],"registers":29,"stack":0,"shared":0,"code":"0910be5f"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3494.2750091281737,
            "unit": "iter/sec",
            "range": "stddev: 0.000002140560784937745",
            "extra": "mean: 286.18239760398865 usec\nrounds: 10",
            "benchtrail": {"median":0.000285728,"minimum":0.00028448,"spread":9.25131e-7,"unit":"s","samples":10,"method":"events-cold","metrics":{"wall":[0.000422007,"s"],"launch":[0.000418377,"s"],"kernel":[0.000203811,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0002005,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"},{"name":"CatArrayBatchedCopy_alignedK_contig<OpaqueType<4u>, unsigned int, 1, 128, 1, 16>…dc3a98","calls":1,"time":0.000001344,"grid":[1,32,1],"block":[128,1,1],"registers":28,"stack":0,"shared":0,"code":"4f60c344"},{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":1,"time":0.000001984,"grid":[1,1,1],"block":[32,1,1],"registers":32,"stack":0,"shared":16,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002365}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32467.532643461174,
            "unit": "iter/sec",
            "range": "stddev: 2.1346657513299392e-7",
            "extra": "mean: 30.799999833106995 usec\nrounds: 10",
            "benchtrail": {"median":0.0000308,"minimum":0.000030496,"spread":2.13492e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.899221,"x"],"wall":[0.000059762,"s"],"launch":[0.000028025,"s"],"kernel":[0.000028289,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.00002829,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8370.834677588526,
            "unit": "iter/sec",
            "range": "stddev: 5.081622264434513e-7",
            "extra": "mean: 119.46239992976189 usec\nrounds: 10",
            "benchtrail": {"median":0.000119536,"minimum":0.00011872,"spread":7.59081e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000137151,"s"],"launch":[0.0000206915,"s"],"kernel":[0.000116483,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001165,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"4679da322aa6a03c","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["be2c8575a168da0729a38f373e212d43afc72231"],"committed":1798570154,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "6aa94662b9286e9a5b12ceb743b9b147753a0744",
          "message": "Announce release 0.3",
          "timestamp": "2026-12-29T18:49:25+00:00",
          "url": ""
        },
        "date": 1798570176642,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29253.451836883654,
            "unit": "iter/sec",
            "range": "stddev: 3.6851219632177504e-7",
            "extra": "mean: 34.184000082314014 usec\nrounds: 20",
            "benchtrail": {"median":0.00003416,"minimum":0.000033696,"spread":3.79539e-7,"unit":"s","samples":20,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000061472,"s"],"launch":[0.000026234,"s"],"kernel":[0.000031617,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003162,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8301.014655725949,
            "unit": "iter/sec",
            "range": "stddev: 5.308094314191766e-7",
            "extra": "mean: 120.46720087528227 usec\nrounds: 10",
            "benchtrail": {"median":0.000120512,"minimum":0.000119616,"spread":5.21872e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.00014199,"s"],"launch":[0.0000654675,"s"],"kernel":[0.000117827,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.00008359,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.00003424,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 31654.117357496263,
            "unit": "iter/sec",
            "range": "stddev: 4.239190413638212e-7",
            "extra": "mean: 31.59146687636773 usec\nrounds: 30",
            "benchtrail": {"median":0.00003144,"minimum":0.000031136,"spread":2.60933e-7,"unit":"s","samples":30,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000726195,"s"],"launch":[0.00004487,"s"],"kernel":[0.000029281,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_mul_0","calls":1,"time":0.00002928,"grid":[16384,1,1],"block":[128,1,1],"registers":29,"stack":0,"shared":0,"code":"0910be5f"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3505.9966932630614,
            "unit": "iter/sec",
            "range": "stddev: 7.762586406537995e-7",
            "extra": "mean: 285.2255970239639 usec\nrounds: 10",
            "benchtrail": {"median":0.000285168,"minimum":0.000283968,"spread":7.3536e-7,"unit":"s","samples":10,"method":"events-cold","metrics":{"wall":[0.000416736,"s"],"launch":[0.000412139,"s"],"kernel":[0.000203201,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0001999,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"},{"name":"CatArrayBatchedCopy_alignedK_contig<OpaqueType<4u>, unsigned int, 1, 128, 1, 16>…dc3a98","calls":1,"time":0.000001312,"grid":[1,32,1],"block":[128,1,1],"registers":28,"stack":0,"shared":0,"code":"4f60c344"},{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":1,"time":0.000001952,"grid":[1,1,1],"block":[32,1,1],"registers":32,"stack":0,"shared":16,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002378}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32742.772437264295,
            "unit": "iter/sec",
            "range": "stddev: 3.56016808186436e-7",
            "extra": "mean: 30.54109122604132 usec\nrounds: 22",
            "benchtrail": {"median":0.000030432,"minimum":0.000030144,"spread":1.8977e-7,"unit":"s","samples":22,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.888538,"x"],"wall":[0.000071329,"s"],"launch":[0.000040527,"s"],"kernel":[0.000028129,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.00002813,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8373.3018658549,
            "unit": "iter/sec",
            "range": "stddev: 5.966568630391024e-7",
            "extra": "mean: 119.42720040678978 usec\nrounds: 10",
            "benchtrail": {"median":0.000119264,"minimum":0.00011872,"spread":4.74429e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000141593,"s"],"launch":[0.000027555,"s"],"kernel":[0.000116802,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001168,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"ced92fc2a6806789","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["ef20c99aa15c3586ce53a4600e928508aeddff43"],"committed":1798570165,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "d9c394a650121a60833189ab0969123a1684ae08",
          "message": "Log the activation's shape",
          "timestamp": "2026-12-29T18:49:36+00:00",
          "url": ""
        },
        "date": 1798570188340,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29351.276123223484,
            "unit": "iter/sec",
            "range": "stddev: 4.550547067042517e-7",
            "extra": "mean: 34.07006890609347 usec\nrounds: 29",
            "benchtrail": {"median":0.000034016,"minimum":0.000033344,"spread":3.97332e-7,"unit":"s","samples":29,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000053934,"s"],"launch":[0.000017965,"s"],"kernel":[0.000032001,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.000032,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8291.543922053028,
            "unit": "iter/sec",
            "range": "stddev: 6.835743620980565e-7",
            "extra": "mean: 120.60480043292046 usec\nrounds: 10",
            "benchtrail": {"median":0.00012048,"minimum":0.000119808,"spread":5.69315e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000146704,"s"],"launch":[0.000081051,"s"],"kernel":[0.000118499,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.00008435,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.00003414,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 15992.091015539449,
            "unit": "iter/sec",
            "range": "stddev: 4.751664846503396e-7",
            "extra": "mean: 62.5309097495946 usec\nrounds: 11",
            "benchtrail": {"median":0.000062368,"minimum":0.000061952,"spread":2.96515e-7,"unit":"s","samples":11,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000123314,"s"],"launch":[0.000091746,"s"],"kernel":[0.000058337,"s"],"memory":[67108864,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_0","calls":1,"time":0.00002458,"grid":[16384,1,1],"block":[128,1,1],"registers":25,"stack":0,"shared":0,"code":"cc368459"},{"name":"triton_poi_fused_add_mul_0","calls":1,"time":0.00003376,"grid":[16384,1,1],"block":[128,1,1],"registers":23,"stack":0,"shared":0,"code":"f30eea69"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3553.889857292112,
            "unit": "iter/sec",
            "range": "stddev: 0.000002213778447089781",
            "extra": "mean: 281.38182109052485 usec\nrounds: 11",
            "benchtrail": {"median":0.000280448,"minimum":0.00027952,"spread":0.00000190363,"unit":"s","samples":11,"method":"events-cold","metrics":{"wall":[0.000405644,"s"],"launch":[0.000401152,"s"],"kernel":[0.000203365,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0002001,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"},{"name":"CatArrayBatchedCopy_alignedK_contig<OpaqueType<4u>, unsigned int, 1, 128, 1, 16>…dc3a98","calls":1,"time":0.000001344,"grid":[1,32,1],"block":[128,1,1],"registers":28,"stack":0,"shared":0,"code":"4f60c344"},{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":1,"time":0.00000192,"grid":[1,1,1],"block":[32,1,1],"registers":32,"stack":0,"shared":16,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002378}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32572.440901781665,
            "unit": "iter/sec",
            "range": "stddev: 1.9737685340349807e-7",
            "extra": "mean: 30.700800195336345 usec\nrounds: 10",
            "benchtrail": {"median":0.00003064,"minimum":0.000030528,"spread":9.48844e-8,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.89295,"x"],"wall":[0.0000638875,"s"],"launch":[0.0000324985,"s"],"kernel":[0.000028129,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.00002813,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8310.28609854632,
            "unit": "iter/sec",
            "range": "stddev: 6.761677859545439e-7",
            "extra": "mean: 120.33280059695244 usec\nrounds: 10",
            "benchtrail": {"median":0.000120272,"minimum":0.000119616,"spread":0.00000104373,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000139924,"s"],"launch":[0.000024067,"s"],"kernel":[0.000117602,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001176,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"ccdf10427934b91e","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["6aa94662b9286e9a5b12ceb743b9b147753a0744"],"committed":1798570176,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "ee99bd870dc9e6f10ba96e846f50839555102d1d",
          "message": "Announce release 0.4",
          "timestamp": "2026-12-29T18:49:48+00:00",
          "url": ""
        },
        "date": 1798570199441,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29204.827587435277,
            "unit": "iter/sec",
            "range": "stddev: 5.024092170408976e-7",
            "extra": "mean: 34.24091434904507 usec\nrounds: 35",
            "benchtrail": {"median":0.000034112,"minimum":0.000033504,"spread":4.44772e-7,"unit":"s","samples":35,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000052204,"s"],"launch":[0.000016331,"s"],"kernel":[0.000032257,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003226,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8281.87533166319,
            "unit": "iter/sec",
            "range": "stddev: 7.309669446979159e-7",
            "extra": "mean: 120.74559926986694 usec\nrounds: 10",
            "benchtrail": {"median":0.000120512,"minimum":0.000119872,"spread":6.16752e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000215695,"s"],"launch":[0.000183299,"s"],"kernel":[0.000118083,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.00008455,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.00003354,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 16070.015784729503,
            "unit": "iter/sec",
            "range": "stddev: 5.564908956329785e-7",
            "extra": "mean: 62.22769245505332 usec\nrounds: 13",
            "benchtrail": {"median":0.000062464,"minimum":0.00006144,"spread":7.23499e-7,"unit":"s","samples":13,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.00011603,"s"],"launch":[0.000084033,"s"],"kernel":[0.000058562,"s"],"memory":[67108864,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_0","calls":1,"time":0.00002464,"grid":[16384,1,1],"block":[128,1,1],"registers":25,"stack":0,"shared":0,"code":"cc368459"},{"name":"triton_poi_fused_add_mul_0","calls":1,"time":0.00003392,"grid":[16384,1,1],"block":[128,1,1],"registers":23,"stack":0,"shared":0,"code":"f30eea69"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3488.735503229425,
            "unit": "iter/sec",
            "range": "stddev: 0.0000013929843898988848",
            "extra": "mean: 286.6368055343628 usec\nrounds: 10",
            "benchtrail": {"median":0.00028664,"minimum":0.000284832,"spread":0.00000120979,"unit":"s","samples":10,"method":"events-cold","metrics":{"wall":[0.000485307,"s"],"launch":[0.000481337,"s"],"kernel":[0.000203107,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0001998,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"},{"name":"CatArrayBatchedCopy_alignedK_contig<OpaqueType<4u>, unsigned int, 1, 128, 1, 16>…dc3a98","calls":1,"time":0.000001376,"grid":[1,32,1],"block":[128,1,1],"registers":28,"stack":0,"shared":0,"code":"4f60c344"},{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":1,"time":0.000001952,"grid":[1,1,1],"block":[32,1,1],"registers":32,"stack":0,"shared":16,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002362}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32708.81329852417,
            "unit": "iter/sec",
            "range": "stddev: 2.139724084033516e-7",
            "extra": "mean: 30.572799779474735 usec\nrounds: 10",
            "benchtrail": {"median":0.000030592,"minimum":0.00003024,"spread":3.32098e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.885983,"x"],"wall":[0.000060279,"s"],"launch":[0.000028905,"s"],"kernel":[0.000028129,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.00002813,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8312.939005103228,
            "unit": "iter/sec",
            "range": "stddev: 6.039250479591207e-7",
            "extra": "mean: 120.29439881443977 usec\nrounds: 10",
            "benchtrail": {"median":0.000120144,"minimum":0.000119456,"spread":8.06524e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000140561,"s"],"launch":[0.000025532,"s"],"kernel":[0.000117826,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001178,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"c0d8d2dacdab670a","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["d9c394a650121a60833189ab0969123a1684ae08"],"committed":1798570188,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "0040bcfbcaa794db89059e1811bae22ce2b4139b",
          "message": "Sum the gradient norms in Python",
          "timestamp": "2026-12-29T18:49:59+00:00",
          "url": ""
        },
        "date": 1798570210827,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29249.344872339276,
            "unit": "iter/sec",
            "range": "stddev: 5.307739121134953e-7",
            "extra": "mean: 34.18879993259907 usec\nrounds: 40",
            "benchtrail": {"median":0.000034096,"minimum":0.000033408,"spread":4.86287e-7,"unit":"s","samples":40,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000052785,"s"],"launch":[0.0000166905,"s"],"kernel":[0.000031681,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003168,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8281.655747339004,
            "unit": "iter/sec",
            "range": "stddev: 4.832354172869789e-7",
            "extra": "mean: 120.74880078434944 usec\nrounds: 10",
            "benchtrail": {"median":0.000120704,"minimum":0.000119744,"spread":3.79538e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000139674,"s"],"launch":[0.000056132,"s"],"kernel":[0.000117987,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.00008429,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.0000337,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 15906.545766971583,
            "unit": "iter/sec",
            "range": "stddev: 4.126213260852652e-7",
            "extra": "mean: 62.86720037460327 usec\nrounds: 10",
            "benchtrail": {"median":0.0000628,"minimum":0.000062336,"spread":5.45588e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000110985,"s"],"launch":[0.0000790365,"s"],"kernel":[0.000058592,"s"],"memory":[67108864,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_0","calls":1,"time":0.00002454,"grid":[16384,1,1],"block":[128,1,1],"registers":25,"stack":0,"shared":0,"code":"cc368459"},{"name":"triton_poi_fused_add_mul_0","calls":1,"time":0.00003405,"grid":[16384,1,1],"block":[128,1,1],"registers":23,"stack":0,"shared":0,"code":"f30eea69"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3717.994573215121,
            "unit": "iter/sec",
            "range": "stddev: 6.411170459960279e-7",
            "extra": "mean: 268.9622 usec\nrounds: 10",
            "benchtrail": {"median":0.000268902,"minimum":0.000268071,"spread":7.83543e-7,"unit":"s","samples":10,"method":"cupti-cold","metrics":{"wall":[0.000659868,"s"],"launch":[0.00065634,"s"],"kernel":[0.000199719,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0001997,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002374},{"kind":"DtoH","calls":32,"bytes":128,"time":0.00004522}],"syncs":32}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32481.03096372877,
            "unit": "iter/sec",
            "range": "stddev: 1.6138057566974906e-7",
            "extra": "mean: 30.787200108170506 usec\nrounds: 10",
            "benchtrail": {"median":0.000030736,"minimum":0.000030592,"spread":1.18606e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.894326,"x"],"wall":[0.000063698,"s"],"launch":[0.000032259,"s"],"kernel":[0.000028417,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.00002842,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8293.744513110365,
            "unit": "iter/sec",
            "range": "stddev: 4.926221124118305e-7",
            "extra": "mean: 120.57280018925668 usec\nrounds: 10",
            "benchtrail": {"median":0.000120688,"minimum":0.000119776,"spread":5.45588e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000141894,"s"],"launch":[0.000026661,"s"],"kernel":[0.000116867,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001169,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"7ed7593a19be9629","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["ee99bd870dc9e6f10ba96e846f50839555102d1d"],"committed":1798570199,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "357bf908b4a77eab2ba7ddd02d8c1f64006df5a4",
          "message": "Announce release 0.5",
          "timestamp": "2026-12-29T18:50:10+00:00",
          "url": ""
        },
        "date": 1798570222729,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29157.919287636207,
            "unit": "iter/sec",
            "range": "stddev: 3.8017355682384783e-7",
            "extra": "mean: 34.2960000038147 usec\nrounds: 20",
            "benchtrail": {"median":0.000034208,"minimum":0.00003376,"spread":4.86284e-7,"unit":"s","samples":20,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000592815,"s"],"launch":[0.000023691,"s"],"kernel":[0.000032161,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003216,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8306.751813943829,
            "unit": "iter/sec",
            "range": "stddev: 7.164950091385041e-7",
            "extra": "mean: 120.38399875164032 usec\nrounds: 10",
            "benchtrail": {"median":0.000120176,"minimum":0.000119648,"spread":3.79543e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000141506,"s"],"launch":[0.000062921,"s"],"kernel":[0.000117667,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.00008407,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.0000336,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 15939.81114733139,
            "unit": "iter/sec",
            "range": "stddev: 3.816961460044131e-7",
            "extra": "mean: 62.736000493168824 usec\nrounds: 10",
            "benchtrail": {"median":0.000062832,"minimum":0.000062208,"spread":5.21869e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000123111,"s"],"launch":[0.000092113,"s"],"kernel":[0.000058817,"s"],"memory":[67108864,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_0","calls":1,"time":0.0000248,"grid":[16384,1,1],"block":[128,1,1],"registers":25,"stack":0,"shared":0,"code":"cc368459"},{"name":"triton_poi_fused_add_mul_0","calls":1,"time":0.00003402,"grid":[16384,1,1],"block":[128,1,1],"registers":23,"stack":0,"shared":0,"code":"f30eea69"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3721.4868977610795,
            "unit": "iter/sec",
            "range": "stddev: 6.728027282281804e-7",
            "extra": "mean: 268.7098 usec\nrounds: 10",
            "benchtrail": {"median":0.000268949,"minimum":0.000267684,"spread":9.0215e-7,"unit":"s","samples":10,"method":"cupti-cold","metrics":{"wall":[0.000698848,"s"],"launch":[0.000694871,"s"],"kernel":[0.00019946,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0001995,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002368},{"kind":"DtoH","calls":32,"bytes":128,"time":0.00004525}],"syncs":32}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 32572.440901781665,
            "unit": "iter/sec",
            "range": "stddev: 1.8239676671234495e-7",
            "extra": "mean: 30.700800195336345 usec\nrounds: 10",
            "benchtrail": {"median":0.000030672,"minimum":0.000030432,"spread":1.66049e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.896714,"x"],"wall":[0.00006947,"s"],"launch":[0.000038529,"s"],"kernel":[0.000028225,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 128, columns: 128, num_warps: 8, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.00002823,"grid":[16,16,1],"block":[256,1,1],"registers":108,"stack":0,"shared":98304,"code":"de1ddeeb"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8317.14269151247,
            "unit": "iter/sec",
            "range": "stddev: 5.789650858849095e-7",
            "extra": "mean: 120.23359909653664 usec\nrounds: 10",
            "benchtrail": {"median":0.00012024,"minimum":0.000119264,"spread":5.45593e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000143464,"s"],"launch":[0.000026335,"s"],"kernel":[0.000117442,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001174,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"aa27bb9918e23845","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["0040bcfbcaa794db89059e1811bae22ce2b4139b"],"committed":1798570210,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "0e6cf0dc97782079d45dfb49b5bd47a243a1346b",
          "message": "Autotune fewer tiles",
          "timestamp": "2026-12-29T18:50:22+00:00",
          "url": ""
        },
        "date": 1798570233999,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29214.708454979384,
            "unit": "iter/sec",
            "range": "stddev: 4.827693727125133e-7",
            "extra": "mean: 34.229333540706925 usec\nrounds: 33",
            "benchtrail": {"median":0.000034144,"minimum":0.00003344,"spread":3.02446e-7,"unit":"s","samples":33,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000053323,"s"],"launch":[0.000017589,"s"],"kernel":[0.000031457,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003146,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8263.479348546301,
            "unit": "iter/sec",
            "range": "stddev: 6.254432873620828e-7",
            "extra": "mean: 121.01440057158472 usec\nrounds: 10",
            "benchtrail": {"median":0.000120752,"minimum":0.000120384,"spread":6.64195e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000141225,"s"],"launch":[0.000061523,"s"],"kernel":[0.000118435,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.00008423,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.00003421,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 15904.92669724524,
            "unit": "iter/sec",
            "range": "stddev: 4.557548793121044e-7",
            "extra": "mean: 62.87360005080699 usec\nrounds: 10",
            "benchtrail": {"median":0.000062752,"minimum":0.000062176,"spread":4.74424e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000142712,"s"],"launch":[0.000113975,"s"],"kernel":[0.00005869,"s"],"memory":[67108864,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_0","calls":1,"time":0.00002461,"grid":[16384,1,1],"block":[128,1,1],"registers":25,"stack":0,"shared":0,"code":"cc368459"},{"name":"triton_poi_fused_add_mul_0","calls":1,"time":0.00003408,"grid":[16384,1,1],"block":[128,1,1],"registers":23,"stack":0,"shared":0,"code":"f30eea69"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3719.3138014808856,
            "unit": "iter/sec",
            "range": "stddev: 7.731657577061502e-7",
            "extra": "mean: 268.8667999999997 usec\nrounds: 10",
            "benchtrail": {"median":0.000269144,"minimum":0.000267108,"spread":7.10156e-7,"unit":"s","samples":10,"method":"cupti-cold","metrics":{"wall":[0.000832804,"s"],"launch":[0.000827584,"s"],"kernel":[0.000200516,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0002005,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002368},{"kind":"DtoH","calls":32,"bytes":128,"time":0.00004531}],"syncs":32}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 7468.036906414554,
            "unit": "iter/sec",
            "range": "stddev: 5.012786391419559e-7",
            "extra": "mean: 133.90399813652039 usec\nrounds: 10",
            "benchtrail": {"median":0.000133936,"minimum":0.000133088,"spread":5.93031e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.205232,"x"],"wall":[0.000165064,"s"],"launch":[0.000031051,"s"],"kernel":[0.000132002,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 32, columns: 32, num_warps: 4, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.000132,"grid":[64,64,1],"block":[128,1,1],"registers":48,"stack":0,"shared":16384,"code":"27d54725"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8374.199404842773,
            "unit": "iter/sec",
            "range": "stddev: 7.724393147412282e-7",
            "extra": "mean: 119.41440030932426 usec\nrounds: 10",
            "benchtrail": {"median":0.00011912,"minimum":0.000118624,"spread":9.72569e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.00014079,"s"],"launch":[0.000026536,"s"],"kernel":[0.00011645,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001165,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.36e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"067127afe7404a06","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["357bf908b4a77eab2ba7ddd02d8c1f64006df5a4"],"committed":1798570222,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "22e222dc1f1e898d09a1eb28277e50280a3efdb1",
          "message": "Announce release 0.6",
          "timestamp": "2026-12-29T18:50:34+00:00",
          "url": ""
        },
        "date": 1798570245307,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29105.30285917832,
            "unit": "iter/sec",
            "range": "stddev: 3.26486820056977e-7",
            "extra": "mean: 34.358000149950385 usec\nrounds: 16",
            "benchtrail": {"median":0.000034432,"minimum":0.000033824,"spread":3.67678e-7,"unit":"s","samples":16,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.0000845305,"s"],"launch":[0.000050868,"s"],"kernel":[0.000032224,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003222,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8258.674785762767,
            "unit": "iter/sec",
            "range": "stddev: 6.551886941009937e-7",
            "extra": "mean: 121.0848018527031 usec\nrounds: 10",
            "benchtrail": {"median":0.0001208,"minimum":0.000120128,"spread":7.3536e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000140391,"s"],"launch":[0.000058058,"s"],"kernel":[0.000118178,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.0000847,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.00003347,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 15920.321982634836,
            "unit": "iter/sec",
            "range": "stddev: 4.034909809427049e-7",
            "extra": "mean: 62.81279996037483 usec\nrounds: 10",
            "benchtrail": {"median":0.000062672,"minimum":0.0000624,"spread":3.08379e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.00013541,"s"],"launch":[0.000105329,"s"],"kernel":[0.00005869,"s"],"memory":[67108864,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_0","calls":1,"time":0.0000248,"grid":[16384,1,1],"block":[128,1,1],"registers":25,"stack":0,"shared":0,"code":"cc368459"},{"name":"triton_poi_fused_add_mul_0","calls":1,"time":0.00003389,"grid":[16384,1,1],"block":[128,1,1],"registers":23,"stack":0,"shared":0,"code":"f30eea69"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3717.414077549708,
            "unit": "iter/sec",
            "range": "stddev: 8.984993414954628e-7",
            "extra": "mean: 269.00420000000076 usec\nrounds: 10",
            "benchtrail": {"median":0.000268919,"minimum":0.000267623,"spread":0.0000010934,"unit":"s","samples":10,"method":"cupti-cold","metrics":{"wall":[0.00103499,"s"],"launch":[0.0010278,"s"],"kernel":[0.000200547,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0002005,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002365},{"kind":"DtoH","calls":32,"bytes":128,"time":0.00004522}],"syncs":32}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 7475.0036203310665,
            "unit": "iter/sec",
            "range": "stddev: 3.414003273461366e-7",
            "extra": "mean: 133.7791994214058 usec\nrounds: 10",
            "benchtrail": {"median":0.000133776,"minimum":0.000133216,"spread":3.08384e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.205717,"x"],"wall":[0.000166905,"s"],"launch":[0.0000331995,"s"],"kernel":[0.000131395,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 32, columns: 32, num_warps: 4, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.0001314,"grid":[64,64,1],"block":[128,1,1],"registers":48,"stack":0,"shared":16384,"code":"27d54725"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 8375.995007917329,
            "unit": "iter/sec",
            "range": "stddev: 6.034832823554764e-7",
            "extra": "mean: 119.3888008594513 usec\nrounds: 10",
            "benchtrail": {"median":0.000119472,"minimum":0.00011824,"spread":4.03265e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000139716,"s"],"launch":[0.000024654,"s"],"kernel":[0.000116259,"s"],"memory":[103022592,"B"]},"profile":{"kernels":[{"name":"nvjet_sm90_tst_128x256_64x4_2x1_v_bz_coopA_TNN","calls":1,"time":0.0001163,"grid":[2,66,1],"block":[384,1,1],"registers":168,"stack":0,"shared":213188,"code":"f2b52287"}],"copies":[{"kind":"memset","calls":1,"bytes":4,"time":7.68e-7}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"22d17ca1a3dbba2a","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["0e6cf0dc97782079d45dfb49b5bd47a243a1346b"],"committed":1798570234,"branch":"main","default_branch":"main"}
      },
      {
        "commit": {
          "author": {
            "name": "Example"
          },
          "committer": {
            "name": "Example"
          },
          "id": "a1a2e043b3d8c9e92401fb2dd8d00e5e3c3e2618",
          "message": "Stop padding the vocabulary",
          "timestamp": "2026-12-29T18:50:45+00:00",
          "url": ""
        },
        "date": 1798570256433,
        "tool": "pytest",
        "benches": [
          {
            "name": "bench/test_layers.py::test_softmax[16384]",
            "value": 29445.8738537871,
            "unit": "iter/sec",
            "range": "stddev: 4.2332586924946467e-7",
            "extra": "mean: 33.96061549966152 usec\nrounds: 26",
            "benchtrail": {"median":0.000033856,"minimum":0.000033248,"spread":3.32098e-7,"unit":"s","samples":26,"method":"events-cold","params":{"width":16384},"work":{"bytes":67108864,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000053552,"s"],"launch":[0.00001742,"s"],"kernel":[0.000031968,"s"],"memory":[33554432,"B"]},"profile":{"kernels":[{"name":"softmax_kernel","calls":1,"time":0.00003197,"grid":[1024,1,1],"block":[64,1,1],"registers":255,"stack":328,"shared":8,"code":"a0b34024"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_swiglu",
            "value": 8293.524503936327,
            "unit": "iter/sec",
            "range": "stddev: 6.514532794293103e-7",
            "extra": "mean: 120.57599872350693 usec\nrounds: 10",
            "benchtrail": {"median":0.00012048,"minimum":0.000119872,"spread":5.69309e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000138337,"s"],"launch":[0.000050437,"s"],"kernel":[0.000117539,"s"],"memory":[100663296,"B"],"error":[0.00166047,""]},"profile":{"kernels":[{"name":"elementwise_kernel<128, 4, void gpu_kernel_impl_nocast<direct_copy_kernel_cuda(TensorIteratorBase&):…1075bb","calls":2,"time":0.0000841,"grid":[32768,1,1],"block":[128,1,1],"registers":18,"stack":0,"shared":0,"code":"3a59ed26"},{"name":"swiglu_kernel","calls":1,"time":0.00003344,"grid":[4096,1,1],"block":[128,1,1],"registers":35,"stack":0,"shared":0,"code":"044ca620"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_bias_gelu_residual",
            "value": 16234.609684504134,
            "unit": "iter/sec",
            "range": "stddev: 4.745046580972464e-7",
            "extra": "mean: 61.59679964184761 usec\nrounds: 10",
            "benchtrail": {"median":0.000061456,"minimum":0.000061152,"spread":5.93031e-7,"unit":"s","samples":10,"method":"events-cold","work":{"bytes":100663296,"peak_bandwidth":3352320000000},"metrics":{"wall":[0.000115775,"s"],"launch":[0.000084396,"s"],"kernel":[0.000058912,"s"],"memory":[67108864,"B"]},"profile":{"kernels":[{"name":"triton_poi_fused_add_gelu_0","calls":1,"time":0.00002477,"grid":[16384,1,1],"block":[128,1,1],"registers":25,"stack":0,"shared":0,"code":"cc368459"},{"name":"triton_poi_fused_add_mul_0","calls":1,"time":0.00003414,"grid":[16384,1,1],"block":[128,1,1],"registers":23,"stack":0,"shared":0,"code":"f30eea69"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_gradient_norm",
            "value": 3718.4673964778653,
            "unit": "iter/sec",
            "range": "stddev: 5.744783140671779e-7",
            "extra": "mean: 268.9280000000002 usec\nrounds: 10",
            "benchtrail": {"median":0.000268711,"minimum":0.000268261,"spread":5.18903e-7,"unit":"s","samples":10,"method":"cupti-cold","metrics":{"wall":[0.000633197,"s"],"launch":[0.00062947,"s"],"kernel":[0.000200868,"s"],"memory":[17408,"B"]},"profile":{"kernels":[{"name":"reduce_kernel<512, 1, ReduceOp<float, NormTwoOps<float, float, float, true>, unsigned int, float, 4,…4611a1","calls":32,"time":0.0002009,"grid":[1,32,1],"block":[512,1,1],"registers":32,"stack":0,"shared":2064,"code":"cac6fa64"}],"copies":[{"kind":"memset","calls":32,"bytes":128,"time":0.00002365},{"kind":"DtoH","calls":32,"bytes":128,"time":0.00004515}],"syncs":32}}
          },
          {
            "name": "bench/test_layers.py::test_matmul",
            "value": 7467.680065772781,
            "unit": "iter/sec",
            "range": "stddev: 2.842420872163216e-7",
            "extra": "mean: 133.91039669513702 usec\nrounds: 10",
            "benchtrail": {"median":0.00013392,"minimum":0.000133536,"spread":4.03259e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":17179869184,"dtype":"fp16","peak_flops":1070530560000000},"reference":"PyTorch","metrics":{"speedup":[0.20454,"x"],"wall":[0.000163107,"s"],"launch":[0.000028765,"s"],"kernel":[0.000131682,"s"],"memory":[8388608,"B"],"error":[0.000206903,""]},"notes":{"config":"rows: 32, columns: 32, num_warps: 4, num_ctas: 1, num_stages: 3, maxnreg: None"},"profile":{"kernels":[{"name":"matmul_kernel","calls":1,"time":0.0001317,"grid":[64,64,1],"block":[128,1,1],"registers":48,"stack":0,"shared":16384,"code":"27d54725"}],"syncs":0}}
          },
          {
            "name": "bench/test_layers.py::test_logits",
            "value": 1202.3994156601848,
            "unit": "iter/sec",
            "range": "stddev: 4.95983693407264e-7",
            "extra": "mean: 831.6703975200653 usec\nrounds: 10",
            "benchtrail": {"median":0.000831472,"minimum":0.000831168,"spread":2.84635e-7,"unit":"s","samples":10,"method":"events-cold","work":{"flops":79047426048,"dtype":"bf16","peak_flops":1070530560000000},"metrics":{"wall":[0.000857074,"s"],"launch":[0.000028938,"s"],"kernel":[0.00083016,"s"],"memory":[102926336,"B"]},"profile":{"kernels":[{"name":"cutlass::Kernel2<cutlass_75_tensorop_bf16_s1688gemm_bf16_128x128_tn_align1>","calls":1,"time":0.0008302,"grid":[64,50,1],"block":[128,1,1],"registers":254,"stack":0,"shared":32768,"code":"b63b3650"}],"syncs":0}}
          }
        ],
        "benchtrail": {"version":1,"digest":"c8f46df4be6ed9f9","machine":"NVIDIA H100 80GB HBM3","environment":{"cpu":"Intel(R) Xeon(R) Processor","python":"3.12.3","gpu":"NVIDIA H100 80GB HBM3","driver":"580.178.04","card":"790f6e6561","cuda":"13.0","numpy":"2.5.2","torch":"2.11.0+cu130","triton":"3.6.0","clock_sm":"1980 MHz","clock_memory":"2619 MHz","throttle":"none"},"parents":["22e222dc1f1e898d09a1eb28277e50280a3efdb1"],"committed":1798570245,"branch":"main","default_branch":"main"}
      }
    ]
  },
  "benchtrail": {
    "version": 1,
    "ancestry": {
      "Benchmark": {
        "branch": "main",
        "tip": "a1a2e043b3d8c9e92401fb2dd8d00e5e3c3e2618",
        "committed": 1798570245,
        "trend": [
          "163fea8f61c83c9966bc75dcb0da688e75b4a7d0",
          "3a7a049fbc0d7bf43f7814ce54331855196bf207",
          "cf3b804cfd54b147a77f27255f0777b6f49f7b5e",
          "be2c8575a168da0729a38f373e212d43afc72231",
          "ef20c99aa15c3586ce53a4600e928508aeddff43",
          "6aa94662b9286e9a5b12ceb743b9b147753a0744",
          "d9c394a650121a60833189ab0969123a1684ae08",
          "ee99bd870dc9e6f10ba96e846f50839555102d1d",
          "0040bcfbcaa794db89059e1811bae22ce2b4139b",
          "357bf908b4a77eab2ba7ddd02d8c1f64006df5a4",
          "0e6cf0dc97782079d45dfb49b5bd47a243a1346b",
          "22e222dc1f1e898d09a1eb28277e50280a3efdb1",
          "a1a2e043b3d8c9e92401fb2dd8d00e5e3c3e2618"
        ]
      }
    }
  }
}