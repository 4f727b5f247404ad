"""One point of a sweep."""

from dataclasses import dataclass

LT_GEMM = "cublaslt_gemm"


@dataclass(frozen=True)
class Case:
    function: str
    precision: str  # Such as "fp32", as is `compute`.
    shape: tuple[int, ...]  # (m, n, k) for a GEMM, (m, n) for gemv and ger, (n,) for dot.
    layout: str = ""  # N or T for each matrix that can be transposed.
    compute: str = ""  # Only for gemm_ex.
    lda: int | None = None  # Only where A is padded.
    alpha: float = 1
    beta: float = 0
    batch: int = 1

    @property
    def name(self) -> str:
        """The test's id. It leaves out defaults, but no two cases of a function share one."""
        is_usual_layout = self.function == LT_GEMM and self.layout == "TN"
        parts = [
            self.precision,
            self.compute,
            "" if is_usual_layout else self.layout,
            str(self.shape[0]) if self._is_square else "x".join(map(str, self.shape)),
            *(f"{key}{value:.15g}" for key, value in self._unusual().items()),
        ]
        return "-".join(filter(None, parts))

    @property
    def axes(self) -> dict[str, str | float]:
        """The parameters, for charts to use as axes."""
        kinds = {"precision": self.precision, "compute": self.compute, "layout": self.layout}
        sizes = {"n": self.shape[0]} if self._is_square else zip("mnk", self.shape, strict=False)
        axes: dict[str, str | float] = {key: value for key, value in kinds.items() if value}
        axes.update(sizes)
        return axes | self._unusual()

    @property
    def a_shape(self) -> tuple[int, int]:
        """Rows and columns of A as it is stored."""
        if len(self.shape) == 2:
            return self.shape[0], self.shape[1]
        m, _, k = self.shape
        return (m, k) if self.layout[0] == "N" else (k, m)

    @property
    def b_shape(self) -> tuple[int, int]:
        _, n, k = self.shape
        return (k, n) if self.layout[1] == "N" else (n, k)

    @property
    def _is_square(self) -> bool:
        return len(set(self.shape)) == 1

    def _unusual(self) -> dict[str, float]:
        values = {"lda": self.lda, "alpha": self.alpha, "beta": self.beta, "batch": self.batch}
        return {
            key: value
            for key, value in values.items()
            if value is not None and value != getattr(Case, key)
        }
