from fractions import Fraction

import av
import numpy as np
import pytest

from mmdet_uav.core.errors import UserError
from mmdet_uav.inference.video import read_frames, video_writer

NOISE = np.random.default_rng(0).integers(0, 256, (96, 256, 3), np.uint8)
TS_PACKET_SIZE = 188


def draw_frame(number):
    """Return panning noise with `number` in binary along the top."""
    image = NOISE[:, number : number + 128].copy()
    image[:32] = np.repeat([255 * (number >> bit & 1) for bit in range(8)], 16)[:, None]
    return image


def read_number(image):
    return sum(int(image[16, 16 * bit + 8, 1] > 127) << bit for bit in range(8))


def write_video(path, images, timestamps=None, dropped=(), configure=None, codec="libx264"):
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, 30, {"g": "10"})
        stream.cctx.height, stream.cctx.width = images[0].shape[:2]
        if configure:
            configure(stream)
        packets = []
        for index, image in enumerate(images):
            frame = av.VideoFrame.from_ndarray(image, "bgr24")
            frame.pts = timestamps[index] if timestamps else index
            packets += stream.encode(frame)
        container.mux([p for i, p in enumerate(packets + stream.encode()) if i not in dropped])
    return path


def read_damaged_video(path):
    frames = []
    with pytest.raises(UserError, match=r"damaged; \d+ frames were read.*skip \d+ lost frames"):
        for number, image in read_frames(path):
            frames.append((number, read_number(image)))
    return frames


@pytest.mark.parametrize("suffix", [".ts", ".mkv", ".mp4", ".avi"])
def test_frame_numbers_survive_corrupt_data(tmp_path, suffix):
    codec = "mpeg4" if suffix == ".avi" else "libx264"
    path = write_video(tmp_path / f"a{suffix}", list(map(draw_frame, range(90))), codec=codec)
    content = bytearray(path.read_bytes())
    start, size = (len(content) // n // TS_PACKET_SIZE * TS_PACKET_SIZE for n in (2, 6))
    content[start : start + size] = bytes(size)
    path.write_bytes(content)
    frames = read_damaged_video(path)
    assert frames[:10] == [(n, n) for n in range(10)]
    assert frames[-10:] == [(n, n) for n in range(80, 90)]
    assert [number for number, _ in frames] == sorted({number for number, _ in frames})


def test_transport_stream_loses_packets_without_a_decoder_error(tmp_path):
    path = write_video(tmp_path / "a.ts", list(map(draw_frame, range(40))), dropped=range(10, 20))
    assert read_damaged_video(path) == [(n, n) for n in (*range(10), *range(20, 40))]


@pytest.mark.parametrize("suffix", [".mp4", ".mkv"])
def test_variable_frame_rate_is_numbered_consecutively(tmp_path, suffix):
    timestamps = [0, 1, 2, 5, 6, 9, 20, 21]
    path = write_video(tmp_path / f"a{suffix}", list(map(draw_frame, range(8))), timestamps)
    assert [(n, read_number(image)) for n, image in read_frames(path)] == [(n, n) for n in range(8)]


@pytest.mark.parametrize("is_mirrored", [False, True])
@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_display_matrix_is_applied(tmp_path, degrees, is_mirrored):
    image = np.zeros((32, 64, 3), np.uint8)
    image[:16, :16] = 255
    path = write_video(
        tmp_path / "a.mp4",
        [image],
        configure=lambda s: s.set_display_rotation(degrees, is_mirrored),
    )
    expected = np.rot90(image, degrees // 90)[:, :: -1 if is_mirrored else 1]
    ((_, actual),) = read_frames(path)
    np.testing.assert_array_equal(actual > 127, expected > 127)


@pytest.mark.parametrize(("ratio", "width"), [(Fraction(3, 2), 192), (Fraction(1, 2), 64)])
def test_pixel_aspect_ratio_is_applied(tmp_path, ratio, width):
    def configure(stream):
        stream.cctx.sample_aspect_ratio = ratio

    ((_, image),) = read_frames(
        write_video(tmp_path / "a.mp4", [draw_frame(1)], configure=configure)
    )
    assert image.shape == (96, width, 3)
    assert (image[16, :, 1] > 127).sum() == width // 8


def test_output_is_tagged_and_encoded_as_bt709(tmp_path):
    image = np.full((32, 64, 3), (0, 0, 255), np.uint8)
    with video_writer(tmp_path / "a.mp4", Fraction(10)) as append_frame:
        for number in (0, 1, 5):
            append_frame(number, image)
    with av.open(str(tmp_path / "a.mp4")) as container:
        frames = list(container.decode(video=0))
    assert [frame.time for frame in frames] == pytest.approx([0, 0.1, 0.5])
    first = frames[0]
    assert (first.colorspace, first.color_primaries, first.color_trc, first.color_range) == (1,) * 4
    assert first.to_ndarray()[0, 0] == pytest.approx(16 + 219 * 0.2126, abs=1)  # Red's luma.
    _, decoded = next(read_frames(tmp_path / "a.mp4"))
    assert decoded[0, 0].tolist() == pytest.approx([0, 0, 255], abs=5)
