import { libraryBuild } from '../../scripts/build/library-build';

export default libraryBuild();
