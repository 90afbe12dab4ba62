# Written by tools/zoo.py.
Import:
- configs/kestrel/metafile.yml
- configs/gcl_yolo/metafile.yml
- configs/lc_yolo/metafile.yml
- configs/baselines/metafile.yml
