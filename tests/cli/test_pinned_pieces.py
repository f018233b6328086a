"""People add up and join shards from different releases. These values are the first release's own output."""

import hashlib

import pytest
import records


@pytest.mark.parametrize(
    ("arguments", "pieces", "first_counts", "total"),
    [
        ("14 --shard 7/64", 682, [94, 504, 498], 5932),
        ("15 --shard 5/97", 882, [740, 386, 2632], 26706),
        ("17 --queen 8,8 --shard 3/101", 752, [2382, 2474, 2806], 46978),
        ("17 --shard 1000/1999", 13510, [3618, 6884, 4962], 43602),
        ("18 --queen 3,7 --block 0,0 --shard 77/1009", 16154, [1120, 336, 1515], 43182),
    ],
)
def test_the_split_by_first_rows_keeps_its_pieces(nqueens, tmp_path, arguments, pieces, first_counts, total):
    """The first three boards ask for at least 256 pieces, and the others for 4096."""
    path = tmp_path / "count.ckpt"
    assert nqueens("count", *arguments.split(), "--solver", "vector", "--checkpoint", path).stdout == f"{total}\n"
    header, counted = records.read(path)
    assert (records.field(header, "scheme"), records.field(header, "pieces")) == ("0", str(pieces))
    assert [count for _, count in sorted(counted)[:3]] == first_counts


@pytest.mark.parametrize(
    ("arguments", "lines", "digest"),
    [
        ("8 --shard 2/3", 31, "8ad22f52339bfb01"),
        ("11 --shard 5/7", 511, "9499a80df99ebc32"),
        ("13 --shard 100/1000", 14, "bf5ab36330626630"),
        ("12 --queen 4,4 --block 0,1 --shard 3/4", 243, "9b3047c123c9ae53"),
        ("11 --unique --shard 2/9", 159, "fddaf6a4b0c713b4"),
    ],
)
def test_a_listing_shard_keeps_its_solutions(nqueens, arguments, lines, digest):
    listing = nqueens("solve", *arguments.split(), "--format", "columns").stdout
    assert (listing.count("\n"), hashlib.sha256(listing.encode()).hexdigest()[:16]) == (lines, digest)
