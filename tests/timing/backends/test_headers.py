"""The offsets and constants that the backends rely on, against the installed toolkit's headers."""

import re
import shutil
import subprocess

import pytest

from benchtrail.timing.backends import cupti, driver

STRUCTS = {
    "CUpti_ActivityKernel9": cupti.KernelRecord,
    "CUpti_ActivityMemcpy5": cupti.CopyRecord,
    "CUpti_ActivityMemset4": cupti.CopyRecord,
    "CUpti_ActivitySynchronization": cupti.WaitRecord,
    "CUpti_CallbackData": cupti.CallbackData,
    "CUpti_ResourceData": cupti.ResourceData,
    "CUpti_ModuleResourceData": cupti.ModuleData,
}
CONSTANTS = {
    **{f"CU_DEVICE_ATTRIBUTE_{name}": value for name, value in driver.ATTRIBUTES.items()},
    **{f"CUPTI_DRIVER_TRACE_CBID_{name}": value for name, value in cupti.LAUNCH_FUNCTIONS.items()},
    **{
        f"CUPTI_ACTIVITY_KIND_{name}": getattr(cupti, name)
        for name in ("MEMCPY", "MEMSET", "CONCURRENT_KERNEL", "SYNCHRONIZATION")
    },
    **{
        f"CUPTI_ACTIVITY_MEMCPY_KIND_{kind.upper()}": cupti.COPY_KINDS.index(kind)
        for kind in ("HtoD", "DtoH", "HtoH", "PtoP")
    },
    "CUDA_ERROR_OUT_OF_MEMORY": driver.OUT_OF_MEMORY,
    "CU_MEMHOSTALLOC_DEVICEMAP": driver.MEMHOSTALLOC_DEVICEMAP,
    "CUPTI_CB_DOMAIN_DRIVER_API": cupti.DRIVER_API,
    "CUPTI_CB_DOMAIN_RESOURCE": cupti.RESOURCE,
    "CUPTI_CBID_RESOURCE_MODULE_PROFILED": cupti.MODULE_PROFILED,
    "CUPTI_API_ENTER": cupti.API_ENTER,
    "CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_WAIT_EVENT": cupti.STREAM_WAIT_EVENT,
    "CUPTI_ACTIVITY_FLAG_FLUSH_FORCED": cupti.FLUSH_FORCED,
}


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
def test_offsets_and_constants_are_the_headers(tmp_path):
    facts = CONSTANTS | {
        f"offsetof({name}, {field})": getattr(struct, field).offset
        for name, struct in STRUCTS.items()
        for field, *_ in struct._fields_
        if (name, field) != ("CUpti_ActivityMemset4", "copyKind")
    }
    checks = (f'_Static_assert({fact} == {value}, "{fact}");' for fact, value in facts.items())
    source = tmp_path / "facts.c"
    source.write_text("\n".join(["#include <stddef.h>", "#include <cupti.h>", *checks]), "utf-8")
    done = subprocess.run(["nvcc", "-c", source], cwd=tmp_path, capture_output=True, text=True)
    if re.search(r"cupti\.h.*(No such file|not found)", done.stderr):
        pytest.skip("needs CUPTI's headers")
    assert done.returncode == 0, done.stderr
