"""The few operations on matrices that the stages share."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from qamoki_nlp.ideas.tables import Array

Sparse: TypeAlias = Any  # a SciPy CSR matrix


def unit_rows(matrix: Any) -> Any:
    return normalize(matrix) if matrix.shape[0] else matrix


def from_cells(cells: Iterable[tuple[int, int, float]], shape: tuple[int, int]) -> Sparse:
    """A cell given twice keeps its highest value."""
    highest: dict[tuple[int, int], float] = {}
    for row, column, value in cells:
        highest[row, column] = max(value, highest.get((row, column), 0))
    places = np.array(list(highest), dtype=np.intp).reshape(-1, 2).T
    values = np.array(list(highest.values()), dtype=np.float32)
    return sparse.csr_matrix((values, tuple(places)), shape=shape)


def diagonal(values: Array) -> Sparse:
    return sparse.diags(values.astype(np.float32), format="csr")


def column_sums(matrix: Sparse) -> Array:
    return np.asarray(matrix.sum(axis=0)).ravel()


def strongest(matrix: Sparse, count: int) -> Sparse:
    """Each row's highest values, as a unit row."""
    matrix = matrix.tocsr(copy=True)
    for row in np.flatnonzero(np.diff(matrix.indptr) > count):
        values = matrix.data[matrix.indptr[row] : matrix.indptr[row + 1]]
        values[np.argpartition(values, -count)[:-count]] = 0
    matrix.eliminate_zeros()
    return unit_rows(matrix)


def centred(vectors: Array, typical: Array) -> Array:
    """Unit rows, less what the `typical` ones all share. Empty rows stay empty."""
    vectors = unit_rows(vectors)
    present = vectors.any(axis=1)
    if (present & typical).any():
        vectors[present] -= vectors[present & typical].mean(axis=0)
    return np.asarray(unit_rows(vectors))
