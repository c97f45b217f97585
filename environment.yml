name: dengesiz
channels: [conda-forge, nodefaults]
dependencies:
  - python>=3.11
  - imbalanced-learn>=0.14.1,<1
  - ipywidgets>=8.1.7,<9
  - jupyterlab>=4.4,<5
  - matplotlib>=3.10,<4
  - numpy>=2.2,<3
  - openpyxl>=3.1.5,<4
  - pandas>=3.0,<4
  - scikit-learn>=1.8,<2
  - tqdm>=4.67,<5
  - nbval>=0.11,<0.12
  - pytest>=8.4,<10
  - pyyaml>=6,<7
  - pip
  - pip:
      - .
