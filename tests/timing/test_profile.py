from dataclasses import replace

import pytest

from benchtrail.timing.device import Activity, Trace
from benchtrail.timing.profile import busy_seconds, kernel_seconds, profile_of, typical
from site_gen.metrics import Copy, Kernel, Profile
from tests.timing.fakes import SOFTMAX


def test_overlapping_work_counts_once_as_busy_time_and_twice_as_kernel_time():
    spans = [(30, 40), (0, 10), (5, 20), (6, 7)]
    trace = Trace([*(Activity(SOFTMAX, *span) for span in spans), Activity(Copy("DtoH"), 50, 52)])
    assert (busy_seconds(trace), kernel_seconds(trace)) == (32, 36)


def test_launches_are_grouped_by_code_and_shape_in_order_of_first_launch():
    variant, wider = replace(SOFTMAX, code="beef"), replace(SOFTMAX, block=(256, 1, 1))
    done = [variant, SOFTMAX, Copy("DtoH", bytes=4), variant, wider, Copy("DtoH", bytes=8)]
    activities = [Activity(what, at, at + 0.5) for at, what in enumerate(done)]
    assert profile_of(Trace(activities[::-1], syncs=2)) == Profile(
        kernels=(
            replace(variant, calls=2, time=1),
            replace(SOFTMAX, calls=1, time=0.5),
            replace(wider, calls=1, time=0.5),
        ),
        copies=(Copy("DtoH", calls=2, bytes=12, time=1),),
        syncs=2,
    )


@pytest.mark.parametrize(("kernels", "dropped", "cut"), [(32, 0, 0), (5000, 0, 4968), (32, 3, 3)])
def test_the_longest_kernels_are_kept_and_the_rest_counted(kernels, dropped, cut):
    activities = [Activity(Kernel(str(at)), at, 2 * at) for at in range(kernels)]
    profile = profile_of(Trace(activities, dropped=dropped))
    assert [int(kernel.name) for kernel in profile.kernels] == list(range(kernels))[-32:]
    assert profile.cut == cut


def test_the_typical_trace_is_the_median_of_the_complete_ones():
    traces = [Trace([Activity(SOFTMAX, 0, seconds)]) for seconds in (9, 2, 3)]
    assert typical([*traces, *[Trace([], dropped=1)] * 3]) is traces[2]
