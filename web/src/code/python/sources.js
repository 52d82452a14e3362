// The Python files, which the packer bundles as text.
import mapping from "./harness/mapping.py";
import modules from "./harness/modules.py";
import ordinary from "./harness/ordinary.py";
import text from "./harness/text.py";
import trial from "./harness/trial.py";
import future from "./library/__future__.py";
import collections from "./library/collections.py";
import copy from "./library/copy.py";
import functools from "./library/functools.py";
import itertools from "./library/itertools.py";
import json from "./library/json.py";
import math from "./library/math.py";
import operator from "./library/operator.py";
import os from "./library/os.py";
import random from "./library/random.py";
import sys from "./library/sys.py";
import time from "./library/time.py";
import typing from "./library/typing.py";

export const bootSource = modules;

export const sources = {
  "harness/mapping": mapping,
  "harness/ordinary": ordinary,
  "harness/text": text,
  "harness/trial": trial,
  "library/__future__": future,
  "library/collections": collections,
  "library/copy": copy,
  "library/functools": functools,
  "library/itertools": itertools,
  "library/json": json,
  "library/math": math,
  "library/operator": operator,
  "library/os": os,
  "library/random": random,
  "library/sys": sys,
  "library/time": time,
  "library/typing": typing,
};
