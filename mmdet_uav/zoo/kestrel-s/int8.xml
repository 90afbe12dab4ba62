<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="?,?,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="image">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_4_output_0" />
			</output>
		</layer>
		<layer id="2" name="ShapeOf_72612" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="Constant_72613" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_72614" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_72615" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_72617" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="around/shape" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="around/shape">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="around/zero" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="around/zero" />
			</output>
		</layer>
		<layer id="9" name="Constant_72634" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="10" name="around/y_from" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_from" />
			</output>
		</layer>
		<layer id="11" name="around/one" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="around/one" />
			</output>
		</layer>
		<layer id="12" name="around/y_last" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_last" />
			</output>
		</layer>
		<layer id="13" name="around/shape_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/shape_d">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="around/size" type="Const" version="opset1">
			<data element_type="f64" shape="" offset="24" size="8" />
			<output>
				<port id="0" precision="FP64" names="around/size" />
			</output>
		</layer>
		<layer id="15" name="around/first" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="around/first">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Constant_72620" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="17" name="around/tall" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP64" names="around/tall">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="around/second" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="around/second">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_72623" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="20" name="around/wide" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP64" names="around/wide">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="around/longest" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/longest">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="around/ratio" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP64" />
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/ratio">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="around/exact" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP64" names="around/exact">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="around/rounded" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/rounded">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="around/whole" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/whole">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="around/scaled" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/scaled">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_72636" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="28" name="around/y_to" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_to" />
			</output>
		</layer>
		<layer id="29" name="around/y_index" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/y_index">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="around/y_index_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/y_index_d">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="around/half" type="Const" version="opset1">
			<data element_type="f64" shape="" offset="32" size="8" />
			<output>
				<port id="0" precision="FP64" names="around/half" />
			</output>
		</layer>
		<layer id="32" name="around/y_centre" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/y_centre">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="around/y_from_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP64" names="around/y_from_d" />
			</output>
		</layer>
		<layer id="34" name="around/y_to_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP64" names="around/y_to_d" />
			</output>
		</layer>
		<layer id="35" name="around/y_step" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP64" />
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/y_step" />
			</output>
		</layer>
		<layer id="36" name="around/y_moved" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/y_moved">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="around/y_place_d" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/y_place_d">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="around/y_place" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_place">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="around/y_floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_floor">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="around/y_low" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/y_low">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Maximum_72666" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="around/y_i0" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_i0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Constant_72703" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="44" name="around/row0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/row0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_72670" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="46" name="around/x_from" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_from" />
			</output>
		</layer>
		<layer id="47" name="around/x_last" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_last" />
			</output>
		</layer>
		<layer id="48" name="Constant_72672" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="49" name="around/x_to" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_to" />
			</output>
		</layer>
		<layer id="50" name="around/x_index" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/x_index">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="around/x_index_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP64" names="around/x_index_d">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="around/x_centre" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/x_centre">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="around/x_from_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP64" names="around/x_from_d" />
			</output>
		</layer>
		<layer id="54" name="around/x_to_d" type="Convert" version="opset1">
			<data destination_type="f64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP64" names="around/x_to_d" />
			</output>
		</layer>
		<layer id="55" name="around/x_step" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP64" />
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/x_step" />
			</output>
		</layer>
		<layer id="56" name="around/x_moved" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/x_moved">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="around/x_place_d" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP64" />
			</input>
			<output>
				<port id="2" precision="FP64" names="around/x_place_d">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="around/x_place" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_place">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="around/x_floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_floor">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="around/x_low" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/x_low">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Maximum_72699" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="around/x_i0" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_i0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_72705" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="64" name="around/left0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/left0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="around/left0_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/left0_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="around/unit" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="40" size="4" />
			<output>
				<port id="0" precision="I32" names="around/unit" />
			</output>
		</layer>
		<layer id="67" name="around/x_share" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/x_share">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="around/unit_f" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/unit_f" />
			</output>
		</layer>
		<layer id="69" name="around/x_fixed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/x_fixed">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="around/x_round" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/x_round">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="around/x_flat" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/x_flat">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="around/x_layout" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="48" size="16" />
			<output>
				<port id="0" precision="I64" names="around/x_layout">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="around/x_w1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/x_w1">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="around/x_w0" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/x_w0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="around/left0_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/left0_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="around/x_high" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_high">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Maximum_72701" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="around/x_i1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/x_i1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Constant_72707" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="80" name="around/right0" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/right0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="around/right0_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/right0_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="around/right0_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/right0_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="around/across0" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/across0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="around/c16" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="64" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c16" />
			</output>
		</layer>
		<layer id="85" name="around/short0" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/short0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="around/y_share" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/y_share">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="around/y_fixed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/y_fixed">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="around/y_round" type="Round" version="opset5">
			<data mode="half_to_even" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/y_round">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="around/y_flat" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/y_flat">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="around/y_layout" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="72" size="24" />
			<output>
				<port id="0" precision="I64" names="around/y_layout">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="around/y_w1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/y_w1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="around/y_w0" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/y_w0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="around/down0" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/down0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="around/c65536" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="96" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c65536" />
			</output>
		</layer>
		<layer id="95" name="around/part0" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/part0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="around/y_high" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_high">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Maximum_72668" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="around/y_i1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/y_i1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_72719" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="100" name="around/row1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/row1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Constant_72721" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="102" name="around/left1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/left1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="around/left1_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/left1_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="around/left1_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/left1_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Constant_72723" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="106" name="around/right1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="U8" names="around/right1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="around/right1_i" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="around/right1_i">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="around/right1_w" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/right1_w">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="around/across1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/across1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="around/short1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/short1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="around/down1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/down1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="around/part1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/part1">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="around/parts" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="around/parts">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="around/c2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="100" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c2" />
			</output>
		</layer>
		<layer id="115" name="around/nudged" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/nudged">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="around/c4" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="104" size="4" />
			<output>
				<port id="0" precision="I32" names="around/c4" />
			</output>
		</layer>
		<layer id="117" name="around/levels" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="around/levels">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="around/resized" type="Convert" version="opset1">
			<data destination_type="u8" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="U8" names="around/resized">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="around/before" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="112" size="24" />
			<output>
				<port id="0" precision="I64" names="around/before">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="around/scaled_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/scaled_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="around/stride" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/stride" />
			</output>
		</layer>
		<layer id="122" name="around/cells" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/cells">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="around/whole_cells" type="Ceiling" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/whole_cells">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="around/full" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/full">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="around/after_f" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/after_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="around/after" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/after">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="around/pads" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="around/pads">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_72749" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="129" name="Split_72750" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="around/grey" type="Const" version="opset1">
			<data element_type="u8" shape="" offset="140" size="1" />
			<output>
				<port id="0" precision="U8" names="around/grey" />
			</output>
		</layer>
		<layer id="131" name="around/padded" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="U8" />
			</input>
			<output>
				<port id="4" precision="U8" names="around/padded">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="around/fitted_pixels" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="fitted_pixels">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Constant_72761" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="144" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="/Transpose_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/Cast/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="137" name="/Cast/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="138" name="/Cast/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="139" name="/Cast/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="140" name="/Cast/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_105899" type="Const" version="opset1">
			<data element_type="i8" shape="16, 3, 3, 3" offset="184" size="432" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Convert_105900" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_105901" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="616" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/backbone/stages.0/stages.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/backbone/stages.0/stages.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="model.backbone.stages.0.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="680" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.0.0.conv.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Constant_72769" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="ShapeOf_72775" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="ShapeOf_72767" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="ShapeOf_72768" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_72770" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Subtract_72771" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Broadcast_72772" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Concat_72776" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Reshape_72777" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="/backbone/stages.0/stages.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.0/stages.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="/backbone/stages.0/stages.0.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.0/stages.0.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="160" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="162" name="/backbone/stages.0/stages.0.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Constant_105903" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="748" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Convert_105904" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Constant_105905" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="5356" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="/backbone/stages.1/stages.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="/backbone/stages.1/stages.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="model.backbone.stages.1.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="5484" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.1.0.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Constant_72785" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="ShapeOf_72791" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="ShapeOf_72783" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="ShapeOf_72784" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Constant_72786" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Subtract_72787" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Broadcast_72788" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Concat_72792" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Reshape_72793" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="/backbone/stages.1/stages.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="/backbone/stages.1/stages.1.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.1/stages.1.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="181" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="182" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="183" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="184" name="/backbone/stages.1/stages.1.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_105907" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="5616" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Convert_105908" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Constant_105909" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="14832" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="/backbone/stages.1/stages.1.1/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="/backbone/stages.1/stages.1.1/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="model.backbone.stages.1.1.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="14960" size="128" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.1.1.conv.conv.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Constant_72801" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="ShapeOf_72807" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="ShapeOf_72799" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="ShapeOf_72800" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Constant_72802" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Subtract_72803" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Broadcast_72804" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Concat_72808" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Reshape_72809" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/backbone/stages.1/stages.1.1/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.1/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="/backbone/stages.1/stages.1.1/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.1/stages.1.1/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="205" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="206" name="/backbone/stages.1/stages.1.1/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/backbone/stages.1/stages.1.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.1/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="/backbone/stages.1/stages.1.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="/backbone/stages.1/stages.1.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="210" name="/backbone/stages.1/stages.1.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="211" name="/backbone/stages.1/stages.1.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="15092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="212" name="/backbone/stages.1/stages.1.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_105911" type="Const" version="opset1">
			<data element_type="i8" shape="64, 32, 3, 3" offset="15096" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Convert_105912" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Constant_105913" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="33528" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/backbone/stages.2/stages.2.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/backbone/stages.2/stages.2.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="model.backbone.stages.2.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="33784" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.2.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Constant_72818" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="ShapeOf_72824" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="ShapeOf_72816" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="ShapeOf_72817" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_72819" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Subtract_72820" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Broadcast_72821" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Concat_72825" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Reshape_72826" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="/backbone/stages.2/stages.2.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/backbone/stages.2/stages.2.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="231" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="34040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="232" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="34040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="234" name="/backbone/stages.2/stages.2.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Constant_105915" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="34044" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Convert_105916" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Constant_105917" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="70908" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/backbone/stages.2/stages.2.1/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="/backbone/stages.2/stages.2.1/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="model.backbone.stages.2.1.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="71164" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.2.1.conv.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Constant_72834" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="ShapeOf_72840" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="ShapeOf_72832" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="ShapeOf_72833" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Constant_72835" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Subtract_72836" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Broadcast_72837" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Concat_72841" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Reshape_72842" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/backbone/stages.2/stages.2.1/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.1/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/backbone/stages.2/stages.2.1/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.1/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="253" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="71420" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="254" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="255" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="71420" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="256" name="/backbone/stages.2/stages.2.1/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="/backbone/stages.2/stages.2.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.1/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="259" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="71424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="260" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="261" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="71424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="262" name="/backbone/stages.2/stages.2.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Constant_105919" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="71428" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Convert_105920" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Constant_105921" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="108292" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="/backbone/stages.2/stages.2.2/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/backbone/stages.2/stages.2.2/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="model.backbone.stages.2.2.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="108548" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.2.2.conv.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Constant_72851" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="ShapeOf_72857" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="ShapeOf_72849" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="ShapeOf_72850" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Constant_72852" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Subtract_72853" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Broadcast_72854" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Concat_72858" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Reshape_72859" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="/backbone/stages.2/stages.2.2/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.2/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="/backbone/stages.2/stages.2.2/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.2/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="281" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108804" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="282" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="283" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108804" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="284" name="/backbone/stages.2/stages.2.2/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="/backbone/stages.2/stages.2.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.2/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="287" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108808" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="289" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="108808" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="290" name="/backbone/stages.2/stages.2.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Constant_105923" type="Const" version="opset1">
			<data element_type="i8" shape="96, 64, 3, 3" offset="108812" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Convert_105924" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_105925" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="164108" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="/backbone/stages.3/stages.3.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="/backbone/stages.3/stages.3.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="model.backbone.stages.3.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="164492" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.0.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Constant_72868" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="ShapeOf_72874" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="ShapeOf_72866" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="ShapeOf_72867" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Constant_72869" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Subtract_72870" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Broadcast_72871" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Concat_72875" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Reshape_72876" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/backbone/stages.3/stages.3.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="/backbone/stages.3/stages.3.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="309" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="164876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="310" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="311" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="164876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="312" name="/backbone/stages.3/stages.3.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_105927" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="164880" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Convert_105928" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_105929" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="247824" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="/backbone/stages.3/stages.3.1/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="/backbone/stages.3/stages.3.1/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="model.backbone.stages.3.1.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="248208" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.1.conv.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Constant_72884" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="ShapeOf_72890" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="ShapeOf_72882" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="ShapeOf_72883" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Constant_72885" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Subtract_72886" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Broadcast_72887" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Concat_72891" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Reshape_72892" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/backbone/stages.3/stages.3.1/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.1/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/backbone/stages.3/stages.3.1/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.1/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="331" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="332" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="333" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="334" name="/backbone/stages.3/stages.3.1/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="/backbone/stages.3/stages.3.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.1/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="/backbone/stages.3/stages.3.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="337" name="/backbone/stages.3/stages.3.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="338" name="/backbone/stages.3/stages.3.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="339" name="/backbone/stages.3/stages.3.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="248596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="340" name="/backbone/stages.3/stages.3.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Constant_105931" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="248600" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Convert_105932" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_105933" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="331544" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/backbone/stages.3/stages.3.2/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/backbone/stages.3/stages.3.2/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="model.backbone.stages.3.2.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="331928" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.2.conv.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_72901" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="ShapeOf_72907" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="ShapeOf_72899" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="ShapeOf_72900" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Constant_72902" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Subtract_72903" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Broadcast_72904" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Concat_72908" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Reshape_72909" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/backbone/stages.3/stages.3.2/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.2/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/backbone/stages.3/stages.3.2/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.2/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="332312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="361" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="332312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="362" name="/backbone/stages.3/stages.3.2/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/backbone/stages.3/stages.3.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.2/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/backbone/stages.3/stages.3.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="365" name="/backbone/stages.3/stages.3.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="332316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="/backbone/stages.3/stages.3.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="/backbone/stages.3/stages.3.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="332316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="368" name="/backbone/stages.3/stages.3.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_105935" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="332320" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Convert_105936" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Constant_105937" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="415264" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/backbone/stages.3/stages.3.3/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/backbone/stages.3/stages.3.3/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="model.backbone.stages.3.3.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="415648" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.3.3.conv.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_72918" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="ShapeOf_72924" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="ShapeOf_72916" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="ShapeOf_72917" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Constant_72919" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Subtract_72920" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Broadcast_72921" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Concat_72925" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Reshape_72926" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="/backbone/stages.3/stages.3.3/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.3/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="/backbone/stages.3/stages.3.3/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.3/stages.3.3/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="387" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="416032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="388" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="389" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="416032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="390" name="/backbone/stages.3/stages.3.3/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/backbone/stages.3/stages.3.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.3/stages.3.3/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/backbone/stages.3/stages.3.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="393" name="/backbone/stages.3/stages.3.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="416036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="394" name="/backbone/stages.3/stages.3.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="395" name="/backbone/stages.3/stages.3.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="416036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="396" name="/backbone/stages.3/stages.3.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Constant_105939" type="Const" version="opset1">
			<data element_type="i8" shape="128, 96, 3, 3" offset="416040" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Convert_105940" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_105941" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="526632" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/backbone/stages.4/stages.4.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="/backbone/stages.4/stages.4.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="model.backbone.stages.4.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="527144" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.0.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_72935" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="ShapeOf_72941" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="ShapeOf_72933" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="ShapeOf_72934" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Constant_72936" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Subtract_72937" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Broadcast_72938" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Concat_72942" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Reshape_72943" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/backbone/stages.4/stages.4.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/backbone/stages.4/stages.4.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="415" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="527656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="416" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="417" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="527656" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="418" name="/backbone/stages.4/stages.4.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_105943" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="527660" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Convert_105944" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_105945" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="675116" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/backbone/stages.4/stages.4.1/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/backbone/stages.4/stages.4.1/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="model.backbone.stages.4.1.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="675628" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.1.conv.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_72951" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="ShapeOf_72957" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="ShapeOf_72949" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="ShapeOf_72950" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Constant_72952" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Subtract_72953" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Broadcast_72954" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Concat_72958" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Reshape_72959" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="/backbone/stages.4/stages.4.1/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.1/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="/backbone/stages.4/stages.4.1/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.1/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="437" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="676140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="438" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="439" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="676140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="440" name="/backbone/stages.4/stages.4.1/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/backbone/stages.4/stages.4.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.1/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/backbone/stages.4/stages.4.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="443" name="/backbone/stages.4/stages.4.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="676144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="444" name="/backbone/stages.4/stages.4.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="445" name="/backbone/stages.4/stages.4.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="676144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="446" name="/backbone/stages.4/stages.4.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Constant_105947" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="676148" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Convert_105948" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_105949" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="823604" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/backbone/stages.4/stages.4.2/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="/backbone/stages.4/stages.4.2/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="model.backbone.stages.4.2.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="824116" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.2.conv.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_72968" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="ShapeOf_72974" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="ShapeOf_72966" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="ShapeOf_72967" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_72969" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Subtract_72970" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Broadcast_72971" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Concat_72975" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Reshape_72976" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="/backbone/stages.4/stages.4.2/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.2/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/backbone/stages.4/stages.4.2/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.2/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="465" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="824628" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="466" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="467" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="824628" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="468" name="/backbone/stages.4/stages.4.2/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="/backbone/stages.4/stages.4.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.2/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="/backbone/stages.4/stages.4.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="471" name="/backbone/stages.4/stages.4.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="824632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="472" name="/backbone/stages.4/stages.4.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="473" name="/backbone/stages.4/stages.4.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="824632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="474" name="/backbone/stages.4/stages.4.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Constant_105951" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="824636" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Convert_105952" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Constant_105953" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="972092" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/backbone/stages.4/stages.4.3/conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/backbone/stages.4/stages.4.3/conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="model.backbone.stages.4.3.conv.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="972604" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.stages.4.3.conv.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Constant_72985" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="ShapeOf_72991" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="ShapeOf_72983" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="ShapeOf_72984" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_72986" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Subtract_72987" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Broadcast_72988" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Concat_72992" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Reshape_72993" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="/backbone/stages.4/stages.4.3/conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.3/conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="/backbone/stages.4/stages.4.3/conv/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.4/stages.4.3/conv/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="493" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="494" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="495" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="496" name="/backbone/stages.4/stages.4.3/conv/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/backbone/stages.4/stages.4.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.4/stages.4.3/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="/backbone/stages.4/stages.4.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="499" name="/backbone/stages.4/stages.4.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="500" name="/backbone/stages.4/stages.4.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="501" name="/backbone/stages.4/stages.4.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="973120" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="502" name="/backbone/stages.4/stages.4.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Constant_105955" type="Const" version="opset1">
			<data element_type="i8" shape="96, 128, 1, 1" offset="973124" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Convert_105956" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_105957" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="985412" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="/neck/laterals.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="/neck/laterals.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="model.neck.laterals.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="985796" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.neck.laterals.1.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_73002" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="ShapeOf_73008" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="ShapeOf_73000" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="ShapeOf_73001" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Constant_73003" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Subtract_73004" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Broadcast_73005" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Concat_73009" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Reshape_73010" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="/neck/laterals.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/laterals.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="/neck/laterals.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/laterals.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/neck/laterals.1/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="521" name="/neck/laterals.1/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="522" name="/neck/laterals.1/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="523" name="/neck/laterals.1/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="524" name="/neck/laterals.1/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="/neck/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="986184" size="16" />
			<output>
				<port id="0" precision="FP32" names="/neck/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/neck/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Resize_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="/neck/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="528" name="/neck/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="529" name="/neck/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="530" name="/neck/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="531" name="/neck/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="/neck/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="/neck/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="534" name="/neck/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="535" name="/neck/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="536" name="/neck/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="986200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="537" name="/neck/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_105959" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="986204" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Convert_105960" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Constant_105961" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1069148" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="/neck/merges.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/neck/merges.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="model.neck.merges.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="1069532" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.neck.merges.1.conv.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Constant_73022" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="ShapeOf_73028" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="ShapeOf_73020" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="ShapeOf_73021" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_73023" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Subtract_73024" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Broadcast_73025" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Concat_73029" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Reshape_73030" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/neck/merges.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/merges.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/neck/merges.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/merges.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="/neck/merges.1/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="556" name="/neck/merges.1/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1069916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="557" name="/neck/merges.1/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="558" name="/neck/merges.1/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1069916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="559" name="/neck/merges.1/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Constant_105963" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="1069920" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="Convert_105964" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="Constant_105965" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1076064" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="/neck/laterals.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="/neck/laterals.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="model.neck.laterals.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1076320" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.neck.laterals.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_73038" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="ShapeOf_73044" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="ShapeOf_73036" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="ShapeOf_73037" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_73039" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Subtract_73040" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Broadcast_73041" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Concat_73045" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Reshape_73046" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="/neck/laterals.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/laterals.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/neck/laterals.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/laterals.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/neck/laterals.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="578" name="/neck/laterals.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076576" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="579" name="/neck/laterals.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="580" name="/neck/laterals.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076576" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="581" name="/neck/laterals.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/neck/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="986184" size="16" />
			<output>
				<port id="0" precision="FP32" names="/neck/Constant_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/neck/Resize_1" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Resize_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/neck/Resize_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="585" name="/neck/Resize_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076576" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="586" name="/neck/Resize_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="587" name="/neck/Resize_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076576" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="588" name="/neck/Resize_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/neck/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Add_1_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="/neck/Add_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="591" name="/neck/Add_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="592" name="/neck/Add_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="593" name="/neck/Add_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1076580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="594" name="/neck/Add_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Constant_105967" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1076584" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Convert_105968" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Constant_105969" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1113448" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="/neck/merges.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/neck/merges.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="model.neck.merges.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="1113704" size="256" />
			<output>
				<port id="0" precision="FP32" names="model.neck.merges.0.conv.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Constant_73058" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="ShapeOf_73064" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="ShapeOf_73056" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="ShapeOf_73057" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="Constant_73059" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Subtract_73060" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Broadcast_73061" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Concat_73065" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Reshape_73066" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="/neck/merges.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/merges.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="/neck/merges.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/merges.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="/neck/merges.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="613" name="/neck/merges.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1113960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="614" name="/neck/merges.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="615" name="/neck/merges.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1113960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="616" name="/neck/merges.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Constant_105971" type="Const" version="opset1">
			<data element_type="i8" shape="128, 64, 1, 1" offset="1113964" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Convert_105972" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_105973" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1122156" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="/bbox_head/towers.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="/bbox_head/towers.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="model.bbox_head.towers.0.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="1122668" size="512" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.towers.0.conv.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Constant_73074" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="ShapeOf_73080" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="ShapeOf_73072" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="ShapeOf_73073" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="Constant_73075" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="Subtract_73076" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Broadcast_73077" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Concat_73081" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Reshape_73082" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="/bbox_head/towers.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/towers.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="/bbox_head/towers.0/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/bbox_head/towers.0/activate/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="/bbox_head/towers.0/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="635" name="/bbox_head/towers.0/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1123180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="636" name="/bbox_head/towers.0/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="637" name="/bbox_head/towers.0/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1123180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="638" name="/bbox_head/towers.0/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="Constant_105975" type="Const" version="opset1">
			<data element_type="i8" shape="16, 128, 1, 1" offset="1123184" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Convert_105976" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Constant_105977" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1125232" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="/bbox_head/box_outputs.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="/bbox_head/box_outputs.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="model.bbox_head.box_outputs.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="1125296" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.box_outputs.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Constant_73106" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="ShapeOf_73112" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="ShapeOf_73104" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="ShapeOf_73105" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="Constant_73107" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Subtract_73108" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="Broadcast_73109" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Concat_73113" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Reshape_73114" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="/bbox_head/box_outputs.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/box_outputs.0/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="/Shape_1" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="/Constant_1" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="657" name="Constant_73167" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="658" name="/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="659" name="/Cast_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_2_output_0" />
			</output>
		</layer>
		<layer id="660" name="/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_5_output_0" />
			</output>
		</layer>
		<layer id="661" name="/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="/Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_2_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="669" name="/Shape" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="671" name="Constant_73163" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="672" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_output_0" />
			</output>
		</layer>
		<layer id="673" name="/Cast_1" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_1_output_0" />
			</output>
		</layer>
		<layer id="674" name="/Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="675" name="/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="/Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0" />
			</output>
		</layer>
		<layer id="684" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 2" offset="1125376" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_13_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="/Expand_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="/Constant_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_15_output_0" />
			</output>
		</layer>
		<layer id="695" name="/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 2, 1" offset="1125376" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="/Constant_17" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="/Concat_3" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="/Constant_18" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125392" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_18_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_4_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="/Cast_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_4_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="/Constant_22" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125408" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_22_output_0" />
			</output>
		</layer>
		<layer id="706" name="/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_2_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Constant_73229" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1125416" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_19_output_0" />
			</output>
		</layer>
		<layer id="711" name="Constant_73233" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="712" name="/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="713" name="Constant_191" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_182">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/Constant_20" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="/Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125448" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_4_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="/Cast_3" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="/Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="/Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="/Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="/Constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="/Constant_27" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125456" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_27_output_0" />
			</output>
		</layer>
		<layer id="727" name="/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/Constant_32" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125460" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_32_output_0" />
			</output>
		</layer>
		<layer id="729" name="Constant_73260" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="730" name="/Constant_29" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_29_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/Constant_30" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125472" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_30_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="/Constant_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_31_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="/Constant_28" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Maximum_73261" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Clip_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Exp_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="/Constant_33" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125480" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_33_output_0" />
			</output>
		</layer>
		<layer id="739" name="/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="/Concat_5" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="/Constant_38" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_38_output_0" />
			</output>
		</layer>
		<layer id="744" name="Constant_105979" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="1125484" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Convert_105980" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Constant_105981" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1143916" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="/bbox_head/towers.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="/bbox_head/towers.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="model.bbox_head.towers.1.conv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1144684" size="768" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.towers.1.conv.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Constant_73090" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="ShapeOf_73096" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="ShapeOf_73088" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="ShapeOf_73089" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_73091" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Subtract_73092" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Broadcast_73093" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Concat_73097" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="Reshape_73098" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="/bbox_head/towers.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/towers.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="/bbox_head/towers.1/activate/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/bbox_head/towers.1/activate/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="/bbox_head/towers.1/activate/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="762" name="/bbox_head/towers.1/activate/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1145452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="763" name="/bbox_head/towers.1/activate/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="764" name="/bbox_head/towers.1/activate/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1145452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="765" name="/bbox_head/towers.1/activate/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Constant_105983" type="Const" version="opset1">
			<data element_type="i8" shape="4, 192, 1, 1" offset="1145456" size="768" />
			<output>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Convert_105984" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="Constant_105985" type="Const" version="opset1">
			<data element_type="f32" shape="4, 1, 1, 1" offset="1146224" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="/bbox_head/box_outputs.1/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="/bbox_head/box_outputs.1/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="model.bbox_head.box_outputs.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1146240" size="16" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.box_outputs.1.bias">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_73121" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="ShapeOf_73127" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="ShapeOf_73119" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="ShapeOf_73120" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Constant_73122" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Subtract_73123" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Broadcast_73124" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Concat_73128" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Reshape_73129" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="/bbox_head/box_outputs.1/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/box_outputs.1/Conv_output_0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="/Shape_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="/Constant_35" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125360" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_35_output_0" />
			</output>
		</layer>
		<layer id="784" name="Constant_73275" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="785" name="/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_4_output_0" />
			</output>
		</layer>
		<layer id="786" name="/Cast_6" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_6_output_0" />
			</output>
		</layer>
		<layer id="787" name="/Constant_39" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_39_output_0" />
			</output>
		</layer>
		<layer id="788" name="/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="/Constant_41" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_41_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="/Constant_45" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_45_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="/Shape_8" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_8_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_8_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="/Constant_36" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_36_output_0" />
			</output>
		</layer>
		<layer id="796" name="/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_5_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/Constant_34" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_34_output_0" />
			</output>
		</layer>
		<layer id="798" name="Constant_73271" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="799" name="/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_3_output_0" />
			</output>
		</layer>
		<layer id="800" name="/Cast_5" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_5_output_0" />
			</output>
		</layer>
		<layer id="801" name="/Constant_37" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_37_output_0" />
			</output>
		</layer>
		<layer id="802" name="/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="/Constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_40_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="/Shape_7" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="/Constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_42_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="/Constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_43_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="/Concat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_6_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="/Constant_47" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_47_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="/Expand_7" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="/Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_48_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="/Constant_44" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="/Concat_7" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_7_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_8_output_0">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="/Constant_46" type="Const" version="opset1">
			<data element_type="i64" shape="1, 1, 1, 1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_46_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="/Expand_6" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="/Constant_49" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_49_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/Concat_9" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_9_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="/Constant_50" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125392" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_50_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_10_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="/Cast_8" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_8_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="/Constant_54" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125408" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_54_output_0" />
			</output>
		</layer>
		<layer id="829" name="/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_7_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Constant_73333" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1125416" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="/Shape_9" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_9_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="/Constant_51" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_51_output_0" />
			</output>
		</layer>
		<layer id="834" name="Constant_73337" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="835" name="/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_5_output_0" />
			</output>
		</layer>
		<layer id="836" name="Constant_270" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_284">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="/Constant_52" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_52_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="/Constant_53" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125448" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_53_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="/Concat_10" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_10_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_11_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="/Cast_7" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_7_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="/Constant_56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_56_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="/Constant_57" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_57_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="/Constant_58" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_58_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="/Constant_55" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_55_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_8_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="/Constant_59" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1146256" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_59_output_0" />
			</output>
		</layer>
		<layer id="850" name="/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="/Constant_64" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125460" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_64_output_0" />
			</output>
		</layer>
		<layer id="852" name="Constant_73364" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="853" name="/Constant_61" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_61_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="/Constant_62" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125472" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_62_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="/Constant_63" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_63_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/Constant_60" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_60_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="Maximum_73365" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="/Clip_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Clip_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="/Exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Exp_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="/Constant_65" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_65_output_0" />
			</output>
		</layer>
		<layer id="862" name="/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/Concat_11" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_11_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/Concat_14" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_boxes">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Constant_105987" type="Const" version="opset1">
			<data element_type="i8" shape="40, 128, 1, 1" offset="1146260" size="5120" />
			<output>
				<port id="0" precision="I8">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Convert_105988" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Constant_105989" type="Const" version="opset1">
			<data element_type="f32" shape="40, 1, 1, 1" offset="1151380" size="160" />
			<output>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/bbox_head/class_outputs.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/bbox_head/class_outputs.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>40</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="model.bbox_head.class_outputs.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="40" offset="1151540" size="160" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.class_outputs.0.bias">
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_73136" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="ShapeOf_73142" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="ShapeOf_73134" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="ShapeOf_73135" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="Constant_73137" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Subtract_73138" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="Broadcast_73139" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Concat_73143" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Reshape_73144" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="/bbox_head/class_outputs.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/class_outputs.0/Conv_output_0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="Constant_73373" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1125416" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/Shape_10" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_10_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="/Constant_66" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_66_output_0" />
			</output>
		</layer>
		<layer id="887" name="Constant_73377" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="888" name="/Gather_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_6_output_0" />
			</output>
		</layer>
		<layer id="889" name="Constant_305" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_332">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="/Constant_67" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_67_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="/Constant_68" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1151704" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_68_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="/Concat_12" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_12_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_12_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="/Cast_9" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_9_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="Constant_105991" type="Const" version="opset1">
			<data element_type="i8" shape="10, 192, 1, 1" offset="1151712" size="1920" />
			<output>
				<port id="0" precision="I8">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="Convert_105992" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Constant_105993" type="Const" version="opset1">
			<data element_type="f32" shape="10, 1, 1, 1" offset="1153632" size="40" />
			<output>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="/bbox_head/class_outputs.1/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="/bbox_head/class_outputs.1/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>10</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="model.bbox_head.class_outputs.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="10" offset="1153672" size="40" />
			<output>
				<port id="0" precision="FP32" names="model.bbox_head.class_outputs.1.bias">
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="Constant_73151" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="16" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="ShapeOf_73157" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="ShapeOf_73149" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="ShapeOf_73150" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="907" name="Constant_73152" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="8" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="Subtract_73153" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="Broadcast_73154" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Concat_73158" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="Reshape_73159" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="/bbox_head/class_outputs.1/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/bbox_head/class_outputs.1/Conv_output_0">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="Constant_73387" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1125416" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="/Shape_11" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_11_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="/Constant_69" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_69_output_0" />
			</output>
		</layer>
		<layer id="917" name="Constant_73391" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="918" name="/Gather_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_7_output_0" />
			</output>
		</layer>
		<layer id="919" name="Constant_317" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_346">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="/Constant_70" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_70_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="/Constant_71" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1151704" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_71_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Concat_13_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_13_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="/Cast_10" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_10_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="/Sigmoid_1" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="/Concat_15" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dense_scores">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Constant_73403" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1153712" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="around/by_class" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/by_class">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="around/eligible" type="Identity" version="opset16">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/eligible">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="Constant_73409" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1153736" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="932" name="Constant_73410" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="933" name="Constant_73411" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153748" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="934" name="around/picks" type="NonMaxSuppression" version="opset9">
			<data box_encoding="corner" sort_result_descending="false" output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="I64" names="around/picks">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="7" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="around/picked" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/picked">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="around/found" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="around/found">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="around/max_det" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1153736" size="8" />
			<output>
				<port id="0" precision="I64" names="around/max_det">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="around/wanted" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="around/wanted">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="Constant_73416" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Squeeze_73417" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" />
			</output>
		</layer>
		<layer id="941" name="around/top_scores" type="TopK" version="opset11">
			<data axis="-1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/top_scores">
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" names="around/order">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Constant_73483" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="943" name="around/top" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/top">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="Constant_73485" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="945" name="around/top_labels" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/top_labels">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="around/candidates" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/candidates">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="around/two" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" names="around/two" />
			</output>
		</layer>
		<layer id="948" name="Constant_73488" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="949" name="around/rows" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="around/rows">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="Constant_73491" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="951" name="around/kept" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="around/column" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/column">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="Constant_73510" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="8" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="954" name="around/kept_start" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_start">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" names="around/kept_end">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="around/class_scores" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/class_scores">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="around/highest" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/highest">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="around/vote_score" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153752" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/vote_score" />
			</output>
		</layer>
		<layer id="958" name="around/passes" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/passes">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="NonZero_73499" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Constant_73498" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="961" name="Squeeze_73500" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="Constant_73497" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="963" name="around/voters" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voters">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="Constant_73512" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="965" name="around/voter_start" type="Split" version="opset1">
			<data num_splits="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_start">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="3" precision="FP32" names="around/voter_end">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="around/shared_end" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_end">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="around/shared_start" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_start">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="around/shared_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_signed">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="around/shared_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/shared_sides">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Constant_73532" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="971" name="around/shared_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/shared_width">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="Constant_73534" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="973" name="around/shared_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/shared_height">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="around/shared_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shared_area">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="around/kept_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_signed">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="around/kept_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/kept_sides">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="Constant_73518" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="978" name="around/kept_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept_width">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="Constant_73520" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="980" name="around/kept_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/kept_height">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="around/kept_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/kept_area">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="around/voter_signed" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_signed">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="around/voter_sides" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/voter_sides">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="984" name="Constant_73525" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="985" name="around/voter_width" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_width">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="Constant_73527" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1125368" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="987" name="around/voter_height" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_height">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="around/voter_area" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/voter_area">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="around/both" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/both">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="around/union" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/union">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="around/vote_iou" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1125408" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/vote_iou" />
			</output>
		</layer>
		<layer id="992" name="around/needed" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/needed">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="around/overlaps" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/overlaps">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="NonZero_73504" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="Constant_73503" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="996" name="Squeeze_73505" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="Constant_73502" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="998" name="around/voter_scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/voter_scores">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Constant_73507" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1000" name="around/pair_scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>10</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/pair_scores">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="around/confident" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/confident">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="around/votes" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/votes">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="around/zero_f" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="176" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/zero_f" />
			</output>
		</layer>
		<layer id="1004" name="around/weights" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/weights">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="around/others" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/others">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="around/own_vote" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1153756" size="4" />
			<output>
				<port id="0" precision="FP32" names="around/own_vote" />
			</output>
		</layer>
		<layer id="1007" name="around/own" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/own">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="around/summed" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/summed">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="around/cast" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/cast">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="around/total" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/total">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="around/fitted" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/fitted">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="around/shape_f" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="around/shape_f">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="around/factors" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/factors">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="around/xyxy" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1153760" size="32" />
			<output>
				<port id="0" precision="I64" names="around/xyxy">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="Constant_73556" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1016" name="around/scale" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/scale">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="around/source" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/source">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="around/positive" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="around/positive">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="Constant_73558" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1020" name="around/limits" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/limits">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1021" name="around/clipped" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/clipped">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="around/far" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1153792" size="16" />
			<output>
				<port id="0" precision="I64" names="around/far">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="Constant_73567" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1024" name="around/ends" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/ends">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="around/near" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1125376" size="16" />
			<output>
				<port id="0" precision="I64" names="around/near">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="Constant_73564" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="16" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1027" name="around/starts" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="around/starts">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="around/sides" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/sides">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="around/shorter" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="around/shorter">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="around/inside" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="around/inside">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="NonZero_73584" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="Constant_73583" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1033" name="Squeeze_73585" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="Constant_73582" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1035" name="labels" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="labels">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="NonZero_73579" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="Constant_73578" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1038" name="Squeeze_73580" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="Constant_73577" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1040" name="scores" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="scores">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="NonZero_73574" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="Constant_73573" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1043" name="Squeeze_73575" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1044" name="Constant_73572" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1045" name="boxes" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="boxes">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="boxes/sink_port_0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="1047" name="scores/sink_port_0" type="Result" version="opset1" output_names="scores">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
		<layer id="1048" name="labels/sink_port_0" type="Result" version="opset1" output_names="labels">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="661" to-port="0" />
		<edge from-layer="2" from-port="1" to-layer="7" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="7" to-port="2" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="3" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="4" />
		<edge from-layer="7" from-port="5" to-layer="10" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="1012" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="46" to-port="0" />
		<edge from-layer="7" from-port="5" to-layer="13" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="29" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="978" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="971" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="61" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="77" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="41" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="2" />
		<edge from-layer="10" from-port="3" to-layer="12" to-port="0" />
		<edge from-layer="10" from-port="3" to-layer="33" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="980" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="50" to-port="2" />
		<edge from-layer="11" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="29" to-port="2" />
		<edge from-layer="11" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="26" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="12" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="23" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="20" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="955" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="127" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="946" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="2" />
		<edge from-layer="17" from-port="3" to-layer="21" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="1029" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="952" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="1009" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="2" />
		<edge from-layer="20" from-port="3" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="1" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="26" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="2" />
		<edge from-layer="28" from-port="3" to-layer="34" to-port="0" />
		<edge from-layer="28" from-port="3" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="3" to-layer="30" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="52" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="57" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="36" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="1" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="40" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="86" to-port="1" />
		<edge from-layer="40" from-port="1" to-layer="96" to-port="0" />
		<edge from-layer="40" from-port="1" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="44" to-port="1" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="2" />
		<edge from-layer="44" from-port="3" to-layer="64" to-port="0" />
		<edge from-layer="44" from-port="3" to-layer="80" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="2" />
		<edge from-layer="46" from-port="3" to-layer="47" to-port="0" />
		<edge from-layer="46" from-port="3" to-layer="53" to-port="0" />
		<edge from-layer="47" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="47" from-port="2" to-layer="78" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="2" />
		<edge from-layer="49" from-port="3" to-layer="54" to-port="0" />
		<edge from-layer="49" from-port="3" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="3" to-layer="51" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="53" from-port="1" to-layer="55" to-port="0" />
		<edge from-layer="54" from-port="1" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="57" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="58" from-port="1" to-layer="59" to-port="0" />
		<edge from-layer="58" from-port="1" to-layer="67" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="67" to-port="1" />
		<edge from-layer="60" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="60" from-port="1" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="102" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="64" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="2" />
		<edge from-layer="64" from-port="3" to-layer="65" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="75" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="92" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="74" to-port="0" />
		<edge from-layer="67" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="1" />
		<edge from-layer="68" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="70" from-port="1" to-layer="71" to-port="0" />
		<edge from-layer="71" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="74" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="108" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="82" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="104" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="76" from-port="2" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="80" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="2" />
		<edge from-layer="80" from-port="3" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="82" to-port="0" />
		<edge from-layer="82" from-port="2" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="93" to-port="0" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="88" from-port="1" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="111" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="93" to-port="1" />
		<edge from-layer="93" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="1" />
		<edge from-layer="94" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="96" from-port="2" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="1" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="2" />
		<edge from-layer="100" from-port="3" to-layer="102" to-port="0" />
		<edge from-layer="100" from-port="3" to-layer="106" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="2" />
		<edge from-layer="102" from-port="3" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="104" to-port="0" />
		<edge from-layer="104" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="2" />
		<edge from-layer="106" from-port="3" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="131" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="122" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="1013" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="125" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="124" to-port="0" />
		<edge from-layer="124" from-port="2" to-layer="125" to-port="0" />
		<edge from-layer="125" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="3" to-layer="129" to-port="0" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="131" to-port="1" />
		<edge from-layer="129" from-port="3" to-layer="131" to-port="2" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="3" />
		<edge from-layer="131" from-port="4" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="140" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="140" to-port="2" />
		<edge from-layer="138" from-port="0" to-layer="140" to-port="3" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="4" />
		<edge from-layer="140" from-port="5" to-layer="145" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="0" />
		<edge from-layer="142" from-port="1" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="145" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="155" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="148" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="153" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="154" to-port="0" />
		<edge from-layer="148" from-port="1" to-layer="154" to-port="1" />
		<edge from-layer="149" from-port="1" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="2" />
		<edge from-layer="154" from-port="3" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="157" from-port="1" to-layer="162" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="162" to-port="1" />
		<edge from-layer="159" from-port="0" to-layer="162" to-port="2" />
		<edge from-layer="160" from-port="0" to-layer="162" to-port="3" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="4" />
		<edge from-layer="162" from-port="5" to-layer="167" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="0" />
		<edge from-layer="164" from-port="1" to-layer="166" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="167" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="177" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="176" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="175" to-port="0" />
		<edge from-layer="170" from-port="1" to-layer="176" to-port="1" />
		<edge from-layer="171" from-port="1" to-layer="172" to-port="0" />
		<edge from-layer="172" from-port="1" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="176" to-port="2" />
		<edge from-layer="176" from-port="3" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="184" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="181" from-port="0" to-layer="184" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="184" to-port="3" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="4" />
		<edge from-layer="184" from-port="5" to-layer="207" to-port="0" />
		<edge from-layer="184" from-port="5" to-layer="189" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="0" />
		<edge from-layer="186" from-port="1" to-layer="188" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="189" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="192" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="199" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="197" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="198" to-port="0" />
		<edge from-layer="192" from-port="1" to-layer="198" to-port="1" />
		<edge from-layer="193" from-port="1" to-layer="194" to-port="0" />
		<edge from-layer="194" from-port="1" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="2" />
		<edge from-layer="198" from-port="3" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="201" from-port="1" to-layer="206" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="203" from-port="0" to-layer="206" to-port="2" />
		<edge from-layer="204" from-port="0" to-layer="206" to-port="3" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="4" />
		<edge from-layer="206" from-port="5" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="212" to-port="2" />
		<edge from-layer="210" from-port="0" to-layer="212" to-port="3" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="4" />
		<edge from-layer="212" from-port="5" to-layer="217" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="0" />
		<edge from-layer="214" from-port="1" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="217" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="225" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="220" from-port="1" to-layer="226" to-port="1" />
		<edge from-layer="221" from-port="1" to-layer="222" to-port="0" />
		<edge from-layer="222" from-port="1" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="2" />
		<edge from-layer="226" from-port="3" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="229" from-port="1" to-layer="234" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="231" from-port="0" to-layer="234" to-port="2" />
		<edge from-layer="232" from-port="0" to-layer="234" to-port="3" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="4" />
		<edge from-layer="234" from-port="5" to-layer="257" to-port="0" />
		<edge from-layer="234" from-port="5" to-layer="239" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="0" />
		<edge from-layer="236" from-port="1" to-layer="238" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="239" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="249" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="242" from-port="1" to-layer="248" to-port="1" />
		<edge from-layer="243" from-port="1" to-layer="244" to-port="0" />
		<edge from-layer="244" from-port="1" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="248" to-port="2" />
		<edge from-layer="248" from-port="3" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="251" from-port="1" to-layer="256" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="256" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="256" to-port="3" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="4" />
		<edge from-layer="256" from-port="5" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="259" from-port="0" to-layer="262" to-port="2" />
		<edge from-layer="260" from-port="0" to-layer="262" to-port="3" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="4" />
		<edge from-layer="262" from-port="5" to-layer="285" to-port="0" />
		<edge from-layer="262" from-port="5" to-layer="267" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="266" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="267" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="277" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="270" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="276" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="275" to-port="0" />
		<edge from-layer="270" from-port="1" to-layer="276" to-port="1" />
		<edge from-layer="271" from-port="1" to-layer="272" to-port="0" />
		<edge from-layer="272" from-port="1" to-layer="274" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="2" />
		<edge from-layer="276" from-port="3" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="279" from-port="1" to-layer="284" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="281" from-port="0" to-layer="284" to-port="2" />
		<edge from-layer="282" from-port="0" to-layer="284" to-port="3" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="4" />
		<edge from-layer="284" from-port="5" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="290" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="287" from-port="0" to-layer="290" to-port="2" />
		<edge from-layer="288" from-port="0" to-layer="290" to-port="3" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="4" />
		<edge from-layer="290" from-port="5" to-layer="589" to-port="0" />
		<edge from-layer="290" from-port="5" to-layer="295" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="0" />
		<edge from-layer="292" from-port="1" to-layer="294" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="295" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="305" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="304" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="298" from-port="1" to-layer="304" to-port="1" />
		<edge from-layer="299" from-port="1" to-layer="300" to-port="0" />
		<edge from-layer="300" from-port="1" to-layer="302" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="304" to-port="2" />
		<edge from-layer="304" from-port="3" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="307" from-port="1" to-layer="312" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="309" from-port="0" to-layer="312" to-port="2" />
		<edge from-layer="310" from-port="0" to-layer="312" to-port="3" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="4" />
		<edge from-layer="312" from-port="5" to-layer="335" to-port="0" />
		<edge from-layer="312" from-port="5" to-layer="317" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="314" from-port="1" to-layer="316" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="317" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="327" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="320" from-port="1" to-layer="326" to-port="1" />
		<edge from-layer="321" from-port="1" to-layer="322" to-port="0" />
		<edge from-layer="322" from-port="1" to-layer="324" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="2" />
		<edge from-layer="326" from-port="3" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="334" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="331" from-port="0" to-layer="334" to-port="2" />
		<edge from-layer="332" from-port="0" to-layer="334" to-port="3" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="4" />
		<edge from-layer="334" from-port="5" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="337" from-port="0" to-layer="340" to-port="2" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="3" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="4" />
		<edge from-layer="340" from-port="5" to-layer="345" to-port="0" />
		<edge from-layer="340" from-port="5" to-layer="363" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="0" />
		<edge from-layer="342" from-port="1" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="345" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="355" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="353" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="354" to-port="1" />
		<edge from-layer="349" from-port="1" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="354" to-port="2" />
		<edge from-layer="354" from-port="3" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="357" from-port="1" to-layer="362" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="359" from-port="0" to-layer="362" to-port="2" />
		<edge from-layer="360" from-port="0" to-layer="362" to-port="3" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="4" />
		<edge from-layer="362" from-port="5" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="365" from-port="0" to-layer="368" to-port="2" />
		<edge from-layer="366" from-port="0" to-layer="368" to-port="3" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="4" />
		<edge from-layer="368" from-port="5" to-layer="373" to-port="0" />
		<edge from-layer="368" from-port="5" to-layer="391" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="0" />
		<edge from-layer="370" from-port="1" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="373" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="383" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="381" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="382" to-port="0" />
		<edge from-layer="376" from-port="1" to-layer="382" to-port="1" />
		<edge from-layer="377" from-port="1" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="1" to-layer="380" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="2" />
		<edge from-layer="382" from-port="3" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="385" from-port="1" to-layer="390" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="387" from-port="0" to-layer="390" to-port="2" />
		<edge from-layer="388" from-port="0" to-layer="390" to-port="3" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="4" />
		<edge from-layer="390" from-port="5" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="393" from-port="0" to-layer="396" to-port="2" />
		<edge from-layer="394" from-port="0" to-layer="396" to-port="3" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="4" />
		<edge from-layer="396" from-port="5" to-layer="401" to-port="0" />
		<edge from-layer="396" from-port="5" to-layer="532" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="401" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="411" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="410" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="410" to-port="1" />
		<edge from-layer="405" from-port="1" to-layer="406" to-port="0" />
		<edge from-layer="406" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="2" />
		<edge from-layer="410" from-port="3" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="418" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="415" from-port="0" to-layer="418" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="418" to-port="3" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="4" />
		<edge from-layer="418" from-port="5" to-layer="423" to-port="0" />
		<edge from-layer="418" from-port="5" to-layer="441" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="0" />
		<edge from-layer="420" from-port="1" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="423" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="433" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="426" from-port="1" to-layer="432" to-port="1" />
		<edge from-layer="427" from-port="1" to-layer="428" to-port="0" />
		<edge from-layer="428" from-port="1" to-layer="430" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="2" />
		<edge from-layer="432" from-port="3" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="435" from-port="1" to-layer="440" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="437" from-port="0" to-layer="440" to-port="2" />
		<edge from-layer="438" from-port="0" to-layer="440" to-port="3" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="4" />
		<edge from-layer="440" from-port="5" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="443" from-port="0" to-layer="446" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="446" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="4" />
		<edge from-layer="446" from-port="5" to-layer="451" to-port="0" />
		<edge from-layer="446" from-port="5" to-layer="469" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="451" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="459" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="460" to-port="0" />
		<edge from-layer="454" from-port="1" to-layer="460" to-port="1" />
		<edge from-layer="455" from-port="1" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="1" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="460" to-port="2" />
		<edge from-layer="460" from-port="3" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="463" from-port="1" to-layer="468" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="468" to-port="1" />
		<edge from-layer="465" from-port="0" to-layer="468" to-port="2" />
		<edge from-layer="466" from-port="0" to-layer="468" to-port="3" />
		<edge from-layer="467" from-port="0" to-layer="468" to-port="4" />
		<edge from-layer="468" from-port="5" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="470" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="471" from-port="0" to-layer="474" to-port="2" />
		<edge from-layer="472" from-port="0" to-layer="474" to-port="3" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="4" />
		<edge from-layer="474" from-port="5" to-layer="479" to-port="0" />
		<edge from-layer="474" from-port="5" to-layer="497" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="0" />
		<edge from-layer="476" from-port="1" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="479" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="489" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="487" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="488" to-port="0" />
		<edge from-layer="482" from-port="1" to-layer="488" to-port="1" />
		<edge from-layer="483" from-port="1" to-layer="484" to-port="0" />
		<edge from-layer="484" from-port="1" to-layer="486" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="488" to-port="2" />
		<edge from-layer="488" from-port="3" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="1" to-layer="496" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="493" from-port="0" to-layer="496" to-port="2" />
		<edge from-layer="494" from-port="0" to-layer="496" to-port="3" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="4" />
		<edge from-layer="496" from-port="5" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="499" from-port="0" to-layer="502" to-port="2" />
		<edge from-layer="500" from-port="0" to-layer="502" to-port="3" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="4" />
		<edge from-layer="502" from-port="5" to-layer="507" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="0" />
		<edge from-layer="504" from-port="1" to-layer="506" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="507" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="517" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="515" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="516" to-port="1" />
		<edge from-layer="511" from-port="1" to-layer="512" to-port="0" />
		<edge from-layer="512" from-port="1" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="516" to-port="2" />
		<edge from-layer="516" from-port="3" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="1" to-layer="524" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="521" from-port="0" to-layer="524" to-port="2" />
		<edge from-layer="522" from-port="0" to-layer="524" to-port="3" />
		<edge from-layer="523" from-port="0" to-layer="524" to-port="4" />
		<edge from-layer="524" from-port="5" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="528" from-port="0" to-layer="531" to-port="2" />
		<edge from-layer="529" from-port="0" to-layer="531" to-port="3" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="4" />
		<edge from-layer="531" from-port="5" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="534" from-port="0" to-layer="537" to-port="2" />
		<edge from-layer="535" from-port="0" to-layer="537" to-port="3" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="4" />
		<edge from-layer="537" from-port="5" to-layer="542" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="541" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="542" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="552" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="545" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="551" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="550" to-port="0" />
		<edge from-layer="545" from-port="1" to-layer="551" to-port="1" />
		<edge from-layer="546" from-port="1" to-layer="547" to-port="0" />
		<edge from-layer="547" from-port="1" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="2" />
		<edge from-layer="551" from-port="3" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="559" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="556" from-port="0" to-layer="559" to-port="2" />
		<edge from-layer="557" from-port="0" to-layer="559" to-port="3" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="4" />
		<edge from-layer="559" from-port="5" to-layer="564" to-port="0" />
		<edge from-layer="559" from-port="5" to-layer="748" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="1" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="564" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="567" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="572" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="567" from-port="1" to-layer="573" to-port="1" />
		<edge from-layer="568" from-port="1" to-layer="569" to-port="0" />
		<edge from-layer="569" from-port="1" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="2" />
		<edge from-layer="573" from-port="3" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="1" to-layer="581" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="578" from-port="0" to-layer="581" to-port="2" />
		<edge from-layer="579" from-port="0" to-layer="581" to-port="3" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="4" />
		<edge from-layer="581" from-port="5" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="585" from-port="0" to-layer="588" to-port="2" />
		<edge from-layer="586" from-port="0" to-layer="588" to-port="3" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="4" />
		<edge from-layer="588" from-port="5" to-layer="589" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="594" to-port="1" />
		<edge from-layer="591" from-port="0" to-layer="594" to-port="2" />
		<edge from-layer="592" from-port="0" to-layer="594" to-port="3" />
		<edge from-layer="593" from-port="0" to-layer="594" to-port="4" />
		<edge from-layer="594" from-port="5" to-layer="599" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="596" from-port="1" to-layer="598" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="599" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="600" from-port="0" to-layer="609" to-port="0" />
		<edge from-layer="600" from-port="0" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="608" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="607" to-port="0" />
		<edge from-layer="602" from-port="1" to-layer="608" to-port="1" />
		<edge from-layer="603" from-port="1" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="1" />
		<edge from-layer="607" from-port="2" to-layer="608" to-port="2" />
		<edge from-layer="608" from-port="3" to-layer="609" to-port="1" />
		<edge from-layer="609" from-port="2" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="611" from-port="1" to-layer="616" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="613" from-port="0" to-layer="616" to-port="2" />
		<edge from-layer="614" from-port="0" to-layer="616" to-port="3" />
		<edge from-layer="615" from-port="0" to-layer="616" to-port="4" />
		<edge from-layer="616" from-port="5" to-layer="621" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="1" to-layer="620" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="621" from-port="2" to-layer="625" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="631" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="630" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="629" to-port="0" />
		<edge from-layer="624" from-port="1" to-layer="630" to-port="1" />
		<edge from-layer="625" from-port="1" to-layer="626" to-port="0" />
		<edge from-layer="626" from-port="1" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="630" to-port="2" />
		<edge from-layer="630" from-port="3" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="633" from-port="1" to-layer="638" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="638" to-port="1" />
		<edge from-layer="635" from-port="0" to-layer="638" to-port="2" />
		<edge from-layer="636" from-port="0" to-layer="638" to-port="3" />
		<edge from-layer="637" from-port="0" to-layer="638" to-port="4" />
		<edge from-layer="638" from-port="5" to-layer="871" to-port="0" />
		<edge from-layer="638" from-port="5" to-layer="643" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="0" />
		<edge from-layer="640" from-port="1" to-layer="642" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="643" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="653" to-port="0" />
		<edge from-layer="644" from-port="0" to-layer="646" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="651" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="652" to-port="0" />
		<edge from-layer="646" from-port="1" to-layer="652" to-port="1" />
		<edge from-layer="647" from-port="1" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="1" to-layer="650" to-port="0" />
		<edge from-layer="649" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="2" />
		<edge from-layer="652" from-port="3" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="654" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="654" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="655" from-port="1" to-layer="658" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="2" />
		<edge from-layer="658" from-port="3" to-layer="659" to-port="0" />
		<edge from-layer="659" from-port="1" to-layer="661" to-port="1" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="2" />
		<edge from-layer="661" from-port="3" to-layer="663" to-port="0" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="663" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="666" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="666" to-port="2" />
		<edge from-layer="664" from-port="0" to-layer="666" to-port="3" />
		<edge from-layer="665" from-port="1" to-layer="681" to-port="1" />
		<edge from-layer="665" from-port="1" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="4" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="675" to-port="0" />
		<edge from-layer="669" from-port="1" to-layer="672" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="672" to-port="1" />
		<edge from-layer="671" from-port="0" to-layer="672" to-port="2" />
		<edge from-layer="672" from-port="3" to-layer="673" to-port="0" />
		<edge from-layer="673" from-port="1" to-layer="675" to-port="1" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="2" />
		<edge from-layer="675" from-port="3" to-layer="677" to-port="0" />
		<edge from-layer="676" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="691" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="681" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="681" to-port="2" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="3" />
		<edge from-layer="681" from-port="4" to-layer="693" to-port="1" />
		<edge from-layer="681" from-port="4" to-layer="686" to-port="1" />
		<edge from-layer="681" from-port="4" to-layer="697" to-port="1" />
		<edge from-layer="681" from-port="4" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="684" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="0" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="2" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="3" />
		<edge from-layer="691" from-port="4" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="693" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="703" to-port="1" />
		<edge from-layer="703" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="1" to-layer="706" to-port="0" />
		<edge from-layer="705" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="707" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="709" from-port="1" to-layer="712" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="2" />
		<edge from-layer="712" from-port="3" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="2" />
		<edge from-layer="717" from-port="3" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="734" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="724" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="721" from-port="0" to-layer="724" to-port="2" />
		<edge from-layer="722" from-port="0" to-layer="724" to-port="3" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="4" />
		<edge from-layer="724" from-port="5" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="727" from-port="2" to-layer="740" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="736" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="735" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="731" from-port="0" to-layer="734" to-port="2" />
		<edge from-layer="732" from-port="0" to-layer="734" to-port="3" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="4" />
		<edge from-layer="734" from-port="5" to-layer="735" to-port="1" />
		<edge from-layer="735" from-port="2" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="737" from-port="1" to-layer="739" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="741" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="740" to-port="1" />
		<edge from-layer="740" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="788" to-port="0" />
		<edge from-layer="744" from-port="0" to-layer="745" to-port="0" />
		<edge from-layer="745" from-port="1" to-layer="747" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="752" to-port="0" />
		<edge from-layer="748" from-port="2" to-layer="759" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="751" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="758" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="756" to-port="0" />
		<edge from-layer="750" from-port="0" to-layer="757" to-port="0" />
		<edge from-layer="751" from-port="1" to-layer="757" to-port="1" />
		<edge from-layer="752" from-port="1" to-layer="753" to-port="0" />
		<edge from-layer="753" from-port="1" to-layer="755" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="757" to-port="2" />
		<edge from-layer="757" from-port="3" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="760" from-port="1" to-layer="765" to-port="0" />
		<edge from-layer="761" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="762" from-port="0" to-layer="765" to-port="2" />
		<edge from-layer="763" from-port="0" to-layer="765" to-port="3" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="4" />
		<edge from-layer="765" from-port="5" to-layer="901" to-port="0" />
		<edge from-layer="765" from-port="5" to-layer="770" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="0" />
		<edge from-layer="767" from-port="1" to-layer="769" to-port="0" />
		<edge from-layer="768" from-port="0" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="781" to-port="0" />
		<edge from-layer="770" from-port="2" to-layer="774" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="780" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="773" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="773" from-port="1" to-layer="779" to-port="1" />
		<edge from-layer="774" from-port="1" to-layer="775" to-port="0" />
		<edge from-layer="775" from-port="1" to-layer="777" to-port="0" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="2" />
		<edge from-layer="779" from-port="3" to-layer="780" to-port="1" />
		<edge from-layer="780" from-port="2" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="796" to-port="0" />
		<edge from-layer="781" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="781" from-port="2" to-layer="831" to-port="0" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="782" from-port="1" to-layer="785" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="784" from-port="0" to-layer="785" to-port="2" />
		<edge from-layer="785" from-port="3" to-layer="786" to-port="0" />
		<edge from-layer="786" from-port="1" to-layer="788" to-port="1" />
		<edge from-layer="787" from-port="0" to-layer="788" to-port="2" />
		<edge from-layer="788" from-port="3" to-layer="790" to-port="0" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="1" />
		<edge from-layer="790" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="790" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="793" to-port="2" />
		<edge from-layer="791" from-port="0" to-layer="793" to-port="3" />
		<edge from-layer="792" from-port="1" to-layer="808" to-port="1" />
		<edge from-layer="792" from-port="1" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="4" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="795" from-port="0" to-layer="802" to-port="0" />
		<edge from-layer="796" from-port="1" to-layer="799" to-port="0" />
		<edge from-layer="797" from-port="0" to-layer="799" to-port="1" />
		<edge from-layer="798" from-port="0" to-layer="799" to-port="2" />
		<edge from-layer="799" from-port="3" to-layer="800" to-port="0" />
		<edge from-layer="800" from-port="1" to-layer="802" to-port="1" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="2" />
		<edge from-layer="802" from-port="3" to-layer="804" to-port="0" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="804" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="805" from-port="1" to-layer="816" to-port="0" />
		<edge from-layer="805" from-port="1" to-layer="808" to-port="0" />
		<edge from-layer="806" from-port="0" to-layer="808" to-port="2" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="3" />
		<edge from-layer="808" from-port="4" to-layer="811" to-port="1" />
		<edge from-layer="808" from-port="4" to-layer="820" to-port="1" />
		<edge from-layer="808" from-port="4" to-layer="809" to-port="1" />
		<edge from-layer="808" from-port="4" to-layer="818" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="0" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="3" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="2" />
		<edge from-layer="815" from-port="0" to-layer="816" to-port="1" />
		<edge from-layer="816" from-port="4" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="818" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="819" from-port="0" to-layer="820" to-port="0" />
		<edge from-layer="820" from-port="2" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="1" />
		<edge from-layer="824" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="1" />
		<edge from-layer="826" from-port="2" to-layer="827" to-port="0" />
		<edge from-layer="827" from-port="1" to-layer="829" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="830" from-port="0" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="832" from-port="1" to-layer="835" to-port="0" />
		<edge from-layer="833" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="2" />
		<edge from-layer="835" from-port="3" to-layer="837" to-port="0" />
		<edge from-layer="836" from-port="0" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="839" from-port="0" to-layer="840" to-port="2" />
		<edge from-layer="840" from-port="3" to-layer="841" to-port="1" />
		<edge from-layer="841" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="842" from-port="1" to-layer="847" to-port="0" />
		<edge from-layer="842" from-port="1" to-layer="857" to-port="0" />
		<edge from-layer="843" from-port="0" to-layer="847" to-port="1" />
		<edge from-layer="844" from-port="0" to-layer="847" to-port="2" />
		<edge from-layer="845" from-port="0" to-layer="847" to-port="3" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="4" />
		<edge from-layer="847" from-port="5" to-layer="848" to-port="1" />
		<edge from-layer="848" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="850" from-port="2" to-layer="863" to-port="0" />
		<edge from-layer="850" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="851" from-port="0" to-layer="859" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="858" to-port="0" />
		<edge from-layer="853" from-port="0" to-layer="857" to-port="1" />
		<edge from-layer="854" from-port="0" to-layer="857" to-port="2" />
		<edge from-layer="855" from-port="0" to-layer="857" to-port="3" />
		<edge from-layer="856" from-port="0" to-layer="857" to-port="4" />
		<edge from-layer="857" from-port="5" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="859" to-port="1" />
		<edge from-layer="859" from-port="2" to-layer="860" to-port="0" />
		<edge from-layer="860" from-port="1" to-layer="862" to-port="0" />
		<edge from-layer="861" from-port="0" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="864" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="863" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="1" />
		<edge from-layer="865" from-port="2" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="934" to-port="0" />
		<edge from-layer="866" from-port="2" to-layer="946" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="868" to-port="0" />
		<edge from-layer="868" from-port="1" to-layer="870" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="870" from-port="2" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="882" to-port="0" />
		<edge from-layer="871" from-port="2" to-layer="875" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="881" to-port="0" />
		<edge from-layer="872" from-port="0" to-layer="874" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="880" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="879" to-port="0" />
		<edge from-layer="874" from-port="1" to-layer="880" to-port="1" />
		<edge from-layer="875" from-port="1" to-layer="876" to-port="0" />
		<edge from-layer="876" from-port="1" to-layer="878" to-port="0" />
		<edge from-layer="877" from-port="0" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="880" to-port="2" />
		<edge from-layer="880" from-port="3" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="2" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="882" from-port="2" to-layer="884" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="885" from-port="1" to-layer="888" to-port="0" />
		<edge from-layer="886" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="2" />
		<edge from-layer="888" from-port="3" to-layer="890" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="1" />
		<edge from-layer="890" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="891" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="2" />
		<edge from-layer="893" from-port="3" to-layer="894" to-port="1" />
		<edge from-layer="894" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="895" from-port="1" to-layer="896" to-port="0" />
		<edge from-layer="896" from-port="1" to-layer="927" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="898" to-port="0" />
		<edge from-layer="898" from-port="1" to-layer="900" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="1" />
		<edge from-layer="900" from-port="2" to-layer="901" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="912" to-port="0" />
		<edge from-layer="901" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="902" from-port="0" to-layer="911" to-port="0" />
		<edge from-layer="902" from-port="0" to-layer="904" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="910" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="909" to-port="0" />
		<edge from-layer="904" from-port="1" to-layer="910" to-port="1" />
		<edge from-layer="905" from-port="1" to-layer="906" to-port="0" />
		<edge from-layer="906" from-port="1" to-layer="908" to-port="0" />
		<edge from-layer="907" from-port="0" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="909" to-port="1" />
		<edge from-layer="909" from-port="2" to-layer="910" to-port="2" />
		<edge from-layer="910" from-port="3" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="914" to-port="0" />
		<edge from-layer="912" from-port="2" to-layer="915" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="924" to-port="0" />
		<edge from-layer="915" from-port="1" to-layer="918" to-port="0" />
		<edge from-layer="916" from-port="0" to-layer="918" to-port="1" />
		<edge from-layer="917" from-port="0" to-layer="918" to-port="2" />
		<edge from-layer="918" from-port="3" to-layer="920" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="921" from-port="0" to-layer="923" to-port="1" />
		<edge from-layer="922" from-port="0" to-layer="923" to-port="2" />
		<edge from-layer="923" from-port="3" to-layer="924" to-port="1" />
		<edge from-layer="924" from-port="2" to-layer="925" to-port="0" />
		<edge from-layer="925" from-port="1" to-layer="926" to-port="0" />
		<edge from-layer="926" from-port="1" to-layer="927" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="929" to-port="0" />
		<edge from-layer="928" from-port="0" to-layer="929" to-port="1" />
		<edge from-layer="929" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="930" from-port="1" to-layer="955" to-port="0" />
		<edge from-layer="930" from-port="1" to-layer="935" to-port="0" />
		<edge from-layer="930" from-port="1" to-layer="934" to-port="1" />
		<edge from-layer="931" from-port="0" to-layer="934" to-port="2" />
		<edge from-layer="932" from-port="0" to-layer="934" to-port="3" />
		<edge from-layer="933" from-port="0" to-layer="934" to-port="4" />
		<edge from-layer="934" from-port="5" to-layer="943" to-port="0" />
		<edge from-layer="934" from-port="5" to-layer="935" to-port="1" />
		<edge from-layer="935" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="935" from-port="2" to-layer="941" to-port="0" />
		<edge from-layer="936" from-port="1" to-layer="938" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="938" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="939" from-port="0" to-layer="940" to-port="1" />
		<edge from-layer="940" from-port="2" to-layer="941" to-port="1" />
		<edge from-layer="941" from-port="3" to-layer="943" to-port="1" />
		<edge from-layer="941" from-port="2" to-layer="1040" to-port="0" />
		<edge from-layer="942" from-port="0" to-layer="943" to-port="2" />
		<edge from-layer="943" from-port="3" to-layer="949" to-port="0" />
		<edge from-layer="943" from-port="3" to-layer="945" to-port="0" />
		<edge from-layer="944" from-port="0" to-layer="945" to-port="2" />
		<edge from-layer="945" from-port="3" to-layer="1000" to-port="1" />
		<edge from-layer="945" from-port="3" to-layer="1035" to-port="0" />
		<edge from-layer="946" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="946" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="949" to-port="1" />
		<edge from-layer="948" from-port="0" to-layer="949" to-port="2" />
		<edge from-layer="949" from-port="3" to-layer="951" to-port="1" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="2" />
		<edge from-layer="951" from-port="3" to-layer="1007" to-port="0" />
		<edge from-layer="951" from-port="3" to-layer="952" to-port="0" />
		<edge from-layer="952" from-port="2" to-layer="954" to-port="0" />
		<edge from-layer="953" from-port="0" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="3" to-layer="966" to-port="0" />
		<edge from-layer="954" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="954" from-port="2" to-layer="975" to-port="1" />
		<edge from-layer="954" from-port="3" to-layer="975" to-port="0" />
		<edge from-layer="955" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="955" from-port="2" to-layer="956" to-port="0" />
		<edge from-layer="956" from-port="2" to-layer="958" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="1001" to-port="1" />
		<edge from-layer="957" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="958" from-port="2" to-layer="994" to-port="0" />
		<edge from-layer="958" from-port="2" to-layer="959" to-port="0" />
		<edge from-layer="959" from-port="1" to-layer="961" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="961" to-port="1" />
		<edge from-layer="961" from-port="2" to-layer="963" to-port="1" />
		<edge from-layer="962" from-port="0" to-layer="963" to-port="2" />
		<edge from-layer="963" from-port="3" to-layer="965" to-port="0" />
		<edge from-layer="963" from-port="3" to-layer="1005" to-port="1" />
		<edge from-layer="964" from-port="0" to-layer="965" to-port="1" />
		<edge from-layer="965" from-port="3" to-layer="966" to-port="1" />
		<edge from-layer="965" from-port="2" to-layer="967" to-port="1" />
		<edge from-layer="965" from-port="3" to-layer="982" to-port="0" />
		<edge from-layer="965" from-port="2" to-layer="982" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="968" to-port="0" />
		<edge from-layer="967" from-port="2" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="969" to-port="0" />
		<edge from-layer="969" from-port="1" to-layer="971" to-port="0" />
		<edge from-layer="969" from-port="1" to-layer="973" to-port="0" />
		<edge from-layer="970" from-port="0" to-layer="971" to-port="2" />
		<edge from-layer="971" from-port="3" to-layer="974" to-port="0" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="2" />
		<edge from-layer="973" from-port="3" to-layer="974" to-port="1" />
		<edge from-layer="974" from-port="2" to-layer="990" to-port="1" />
		<edge from-layer="974" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="975" from-port="2" to-layer="976" to-port="0" />
		<edge from-layer="976" from-port="1" to-layer="978" to-port="0" />
		<edge from-layer="976" from-port="1" to-layer="980" to-port="0" />
		<edge from-layer="977" from-port="0" to-layer="978" to-port="2" />
		<edge from-layer="978" from-port="3" to-layer="981" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="980" to-port="2" />
		<edge from-layer="980" from-port="3" to-layer="981" to-port="1" />
		<edge from-layer="981" from-port="2" to-layer="989" to-port="0" />
		<edge from-layer="982" from-port="2" to-layer="983" to-port="0" />
		<edge from-layer="983" from-port="1" to-layer="985" to-port="0" />
		<edge from-layer="983" from-port="1" to-layer="987" to-port="0" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="2" />
		<edge from-layer="985" from-port="3" to-layer="988" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="2" />
		<edge from-layer="987" from-port="3" to-layer="988" to-port="1" />
		<edge from-layer="988" from-port="2" to-layer="989" to-port="1" />
		<edge from-layer="989" from-port="2" to-layer="990" to-port="0" />
		<edge from-layer="990" from-port="2" to-layer="992" to-port="0" />
		<edge from-layer="991" from-port="0" to-layer="992" to-port="1" />
		<edge from-layer="992" from-port="2" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="994" from-port="1" to-layer="996" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="996" to-port="1" />
		<edge from-layer="996" from-port="2" to-layer="998" to-port="1" />
		<edge from-layer="997" from-port="0" to-layer="998" to-port="2" />
		<edge from-layer="998" from-port="3" to-layer="1000" to-port="0" />
		<edge from-layer="999" from-port="0" to-layer="1000" to-port="2" />
		<edge from-layer="1000" from-port="3" to-layer="1004" to-port="1" />
		<edge from-layer="1000" from-port="3" to-layer="1001" to-port="0" />
		<edge from-layer="1001" from-port="2" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1004" to-port="0" />
		<edge from-layer="1003" from-port="0" to-layer="1018" to-port="1" />
		<edge from-layer="1003" from-port="0" to-layer="1030" to-port="1" />
		<edge from-layer="1003" from-port="0" to-layer="1004" to-port="2" />
		<edge from-layer="1004" from-port="3" to-layer="1005" to-port="0" />
		<edge from-layer="1004" from-port="3" to-layer="1009" to-port="0" />
		<edge from-layer="1005" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1006" from-port="0" to-layer="1010" to-port="1" />
		<edge from-layer="1006" from-port="0" to-layer="1007" to-port="1" />
		<edge from-layer="1007" from-port="2" to-layer="1008" to-port="1" />
		<edge from-layer="1008" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1009" from-port="2" to-layer="1010" to-port="0" />
		<edge from-layer="1010" from-port="2" to-layer="1011" to-port="1" />
		<edge from-layer="1011" from-port="2" to-layer="1017" to-port="0" />
		<edge from-layer="1012" from-port="1" to-layer="1013" to-port="1" />
		<edge from-layer="1012" from-port="1" to-layer="1020" to-port="0" />
		<edge from-layer="1013" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="1014" from-port="0" to-layer="1020" to-port="1" />
		<edge from-layer="1014" from-port="0" to-layer="1016" to-port="1" />
		<edge from-layer="1015" from-port="0" to-layer="1016" to-port="2" />
		<edge from-layer="1016" from-port="3" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1018" from-port="2" to-layer="1021" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="2" />
		<edge from-layer="1020" from-port="3" to-layer="1021" to-port="1" />
		<edge from-layer="1021" from-port="2" to-layer="1027" to-port="0" />
		<edge from-layer="1021" from-port="2" to-layer="1024" to-port="0" />
		<edge from-layer="1021" from-port="2" to-layer="1045" to-port="0" />
		<edge from-layer="1022" from-port="0" to-layer="1024" to-port="1" />
		<edge from-layer="1023" from-port="0" to-layer="1024" to-port="2" />
		<edge from-layer="1024" from-port="3" to-layer="1028" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1027" to-port="1" />
		<edge from-layer="1026" from-port="0" to-layer="1027" to-port="2" />
		<edge from-layer="1027" from-port="3" to-layer="1028" to-port="1" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1030" from-port="2" to-layer="1036" to-port="0" />
		<edge from-layer="1030" from-port="2" to-layer="1031" to-port="0" />
		<edge from-layer="1030" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1031" from-port="1" to-layer="1033" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1035" to-port="1" />
		<edge from-layer="1034" from-port="0" to-layer="1035" to-port="2" />
		<edge from-layer="1035" from-port="3" to-layer="1048" to-port="0" />
		<edge from-layer="1036" from-port="1" to-layer="1038" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="1038" from-port="2" to-layer="1040" to-port="1" />
		<edge from-layer="1039" from-port="0" to-layer="1040" to-port="2" />
		<edge from-layer="1040" from-port="3" to-layer="1047" to-port="0" />
		<edge from-layer="1041" from-port="1" to-layer="1043" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1043" to-port="1" />
		<edge from-layer="1043" from-port="2" to-layer="1045" to-port="1" />
		<edge from-layer="1044" from-port="0" to-layer="1045" to-port="2" />
		<edge from-layer="1045" from-port="3" to-layer="1046" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<framework>
			<classes value="[&quot;pedestrian&quot;, &quot;people&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;van&quot;, &quot;truck&quot;, &quot;tricycle&quot;, &quot;awning-tricycle&quot;, &quot;bus&quot;, &quot;motor&quot;]" />
			<mmdet_uav value="{&quot;version&quot;: 1, &quot;classes&quot;: [&quot;pedestrian&quot;, &quot;people&quot;, &quot;bicycle&quot;, &quot;car&quot;, &quot;van&quot;, &quot;truck&quot;, &quot;tricycle&quot;, &quot;awning-tricycle&quot;, &quot;bus&quot;, &quot;motor&quot;], &quot;input_size&quot;: 1024, &quot;pad_value&quot;: 114, &quot;rule&quot;: {&quot;conf&quot;: 0.01, &quot;iou&quot;: 0.45, &quot;max_det&quot;: 500, &quot;nms_pre&quot;: 30000, &quot;multi_label&quot;: true, &quot;vote_iou&quot;: 0.5}, &quot;max_graph_size&quot;: 8192, &quot;cost&quot;: {&quot;params&quot;: 1141910, &quot;params_fused&quot;: 1140102, &quot;gflops&quot;: 11.321475072, &quot;gflops_attention&quot;: 0.0}, &quot;int8&quot;: true, &quot;trained_on&quot;: &quot;8589673be7ef53456dc792664d230882&quot;}" />
		</framework>
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': 3, 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['image', '/Constant_4', 'ShapeOf_72612', 'Constant_72613', 'Constant_72614', 'Constant_72615', 'Constant_72617', 'around/shape', 'around/zero', 'Constant_72634', 'around/y_from', 'around/one', 'around/y_last', 'around/shape_d', 'around/size', 'around/first', 'Constant_72620', 'around/tall', 'around/second', 'Constant_72623', 'around/wide', 'around/longest', 'around/ratio', 'around/exact', 'around/rounded', 'around/whole', 'around/scaled', 'Constant_72636', 'around/y_to', 'around/y_index', 'around/y_index_d', 'around/half', 'around/y_centre', 'around/y_from_d', 'around/y_to_d', 'around/y_step', 'around/y_moved', 'around/y_place_d', 'around/y_place', 'around/y_floor', 'around/y_low', 'Maximum_72666', 'around/y_i0', 'Constant_72703', 'around/row0', 'Constant_72670', 'around/x_from', 'around/x_last', 'Constant_72672', 'around/x_to', 'around/x_index', 'around/x_index_d', 'around/x_centre', 'around/x_from_d', 'around/x_to_d', 'around/x_step', 'around/x_moved', 'around/x_place_d', 'around/x_place', 'around/x_floor', 'around/x_low', 'Maximum_72699', 'around/x_i0', 'Constant_72705', 'around/left0', 'around/left0_i', 'around/unit', 'around/x_share', 'around/unit_f', 'around/x_fixed', 'around/x_round', 'around/x_flat', 'around/x_layout', 'around/x_w1', 'around/x_w0', 'around/left0_w', 'around/x_high', 'Maximum_72701', 'around/x_i1', 'Constant_72707', 'around/right0', 'around/right0_i', 'around/right0_w', 'around/across0', 'around/c16', 'around/short0', 'around/y_share', 'around/y_fixed', 'around/y_round', 'around/y_flat', 'around/y_layout', 'around/y_w1', 'around/y_w0', 'around/down0', 'around/c65536', 'around/part0', 'around/y_high', 'Maximum_72668', 'around/y_i1', 'Constant_72719', 'around/row1', 'Constant_72721', 'around/left1', 'around/left1_i', 'around/left1_w', 'Constant_72723', 'around/right1', 'around/right1_i', 'around/right1_w', 'around/across1', 'around/short1', 'around/down1', 'around/part1', 'around/parts', 'around/c2', 'around/nudged', 'around/c4', 'around/levels', 'around/resized', 'around/before', 'around/scaled_f', 'around/stride', 'around/cells', 'around/whole_cells', 'around/full', 'around/after_f', 'around/after', 'around/pads', 'Constant_72749', 'Split_72750', 'around/grey', 'around/padded', 'around/fitted_pixels', 'model.bbox_head.box_outputs.0.bias', 'Constant_73106', 'ShapeOf_73112', 'ShapeOf_73104', 'ShapeOf_73105', 'Constant_73107', 'Subtract_73108', 'Broadcast_73109', 'Concat_73113', 'Reshape_73114', '/bbox_head/box_outputs.0/Conv', '/Shape_1', '/Constant_1', 'Constant_73167', '/Gather_1', '/Cast_2', '/Constant_5', '/Range_1', '/Constant_7', '/Reshape_1', '/Constant_11', '/Shape_3', '/Concat_2', '/Reshape_3', '/Constant_2', '/Shape', '/Constant', 'Constant_73163', '/Gather', '/Cast_1', '/Constant_3', '/Range', '/Constant_6', '/Reshape', '/Shape_2', '/Constant_8', '/Constant_9', '/Concat', '/Expand_1', '/Constant_14', '/Mul', '/Constant_13', '/Expand_3', '/Add', '/Constant_16', '/Unsqueeze', '/Constant_10', '/Concat_1', '/Reshape_2', '/Expand', '/Constant_15', '/Mul_1', '/Constant_12', '/Expand_2', '/Add_1', '/Constant_17', '/Unsqueeze_1', '/Concat_3', '/Constant_18', '/Reshape_4', '/Cast_4', '/Constant_22', '/Add_2', 'Constant_73229', '/Transpose_1', '/Shape_4', '/Constant_19', 'Constant_73233', '/Gather_2', 'Constant_191', '/Unsqueeze_2', '/Constant_20', '/Constant_21', '/Concat_4', '/Reshape_5', '/Cast_3', '/Constant_24', '/Constant_25', '/Constant_26', '/Constant_23', '/Slice', '/Add_3', '/Constant_27', '/Mul_2', '/Constant_32', 'Constant_73260', '/Constant_29', '/Constant_30', '/Constant_31', '/Constant_28', '/Slice_1', 'Maximum_73261', '/Clip', '/Exp', '/Constant_33', '/Mul_3', '/Sub', '/Add_4', '/Concat_5', '/Constant_38', 'model.bbox_head.box_outputs.1.bias', 'Constant_73121', 'ShapeOf_73127', 'ShapeOf_73119', 'ShapeOf_73120', 'Constant_73122', 'Subtract_73123', 'Broadcast_73124', 'Concat_73128', 'Reshape_73129', '/bbox_head/box_outputs.1/Conv', '/Shape_6', '/Constant_35', 'Constant_73275', '/Gather_4', '/Cast_6', '/Constant_39', '/Range_3', '/Constant_41', '/Reshape_7', '/Constant_45', '/Shape_8', '/Concat_8', '/Reshape_9', '/Constant_36', '/Shape_5', '/Constant_34', 'Constant_73271', '/Gather_3', '/Cast_5', '/Constant_37', '/Range_2', '/Constant_40', '/Reshape_6', '/Shape_7', '/Constant_42', '/Constant_43', '/Concat_6', '/Expand_5', '/Constant_47', '/Expand_7', '/Add_5', '/Constant_48', '/Unsqueeze_3', '/Constant_44', '/Concat_7', '/Reshape_8', '/Expand_4', '/Constant_46', '/Expand_6', '/Add_6', '/Constant_49', '/Unsqueeze_4', '/Concat_9', '/Constant_50', '/Reshape_10', '/Cast_8', '/Constant_54', '/Add_7', 'Constant_73333', '/Transpose_2', '/Shape_9', '/Constant_51', 'Constant_73337', '/Gather_5', 'Constant_270', '/Unsqueeze_5', '/Constant_52', '/Constant_53', '/Concat_10', '/Reshape_11', '/Cast_7', '/Constant_56', '/Constant_57', '/Constant_58', '/Constant_55', '/Slice_2', '/Add_8', '/Constant_59', '/Mul_4', '/Constant_64', 'Constant_73364', '/Constant_61', '/Constant_62', '/Constant_63', '/Constant_60', '/Slice_3', 'Maximum_73365', '/Clip_1', '/Exp_1', '/Constant_65', '/Mul_5', '/Sub_1', '/Add_9', '/Concat_11', '/Concat_14', 'model.bbox_head.class_outputs.0.bias', 'Constant_73136', 'ShapeOf_73142', 'ShapeOf_73134', 'ShapeOf_73135', 'Constant_73137', 'Subtract_73138', 'Broadcast_73139', 'Concat_73143', 'Reshape_73144', '/bbox_head/class_outputs.0/Conv', 'Constant_73373', '/Transpose_3', '/Shape_10', '/Constant_66', 'Constant_73377', '/Gather_6', 'Constant_305', '/Unsqueeze_6', '/Constant_67', '/Constant_68', '/Concat_12', '/Reshape_12', '/Cast_9', '/Sigmoid', 'model.bbox_head.class_outputs.1.bias', 'Constant_73151', 'ShapeOf_73157', 'ShapeOf_73149', 'ShapeOf_73150', 'Constant_73152', 'Subtract_73153', 'Broadcast_73154', 'Concat_73158', 'Reshape_73159', '/bbox_head/class_outputs.1/Conv', 'Constant_73387', '/Transpose_4', '/Shape_11', '/Constant_69', 'Constant_73391', '/Gather_7', 'Constant_317', '/Unsqueeze_7', '/Constant_70', '/Constant_71', '/Concat_13', '/Reshape_13', '/Cast_10', '/Sigmoid_1', '/Concat_15', 'Constant_73403', 'around/by_class', 'around/eligible', 'Constant_73409', 'Constant_73410', 'Constant_73411', 'around/picks', 'around/picked', 'around/found', 'around/max_det', 'around/wanted', 'Constant_73416', 'Squeeze_73417', 'around/top_scores', 'Constant_73483', 'around/top', 'Constant_73485', 'around/top_labels', 'around/candidates', 'around/two', 'Constant_73488', 'around/rows', 'Constant_73491', 'around/kept', 'around/column', 'Constant_73510', 'around/kept_start', 'around/class_scores', 'around/highest', 'around/vote_score', 'around/passes', 'NonZero_73499', 'Constant_73498', 'Squeeze_73500', 'Constant_73497', 'around/voters', 'Constant_73512', 'around/voter_start', 'around/shared_end', 'around/shared_start', 'around/shared_signed', 'around/shared_sides', 'Constant_73532', 'around/shared_width', 'Constant_73534', 'around/shared_height', 'around/shared_area', 'around/kept_signed', 'around/kept_sides', 'Constant_73518', 'around/kept_width', 'Constant_73520', 'around/kept_height', 'around/kept_area', 'around/voter_signed', 'around/voter_sides', 'Constant_73525', 'around/voter_width', 'Constant_73527', 'around/voter_height', 'around/voter_area', 'around/both', 'around/union', 'around/vote_iou', 'around/needed', 'around/overlaps', 'NonZero_73504', 'Constant_73503', 'Squeeze_73505', 'Constant_73502', 'around/voter_scores', 'Constant_73507', 'around/pair_scores', 'around/confident', 'around/votes', 'around/zero_f', 'around/weights', 'around/others', 'around/own_vote', 'around/own', 'around/summed', 'around/cast', 'around/total', 'around/fitted', 'around/shape_f', 'around/factors', 'around/xyxy', 'Constant_73556', 'around/scale', 'around/source', 'around/positive', 'Constant_73558', 'around/limits', 'around/clipped', 'around/far', 'Constant_73567', 'around/ends', 'around/near', 'Constant_73564', 'around/starts', 'around/sides', 'around/shorter', 'around/inside', 'NonZero_73584', 'Constant_73583', 'Squeeze_73585', 'Constant_73582', 'labels', 'labels/sink_port_0', 'NonZero_73579', 'Constant_73578', 'Squeeze_73580', 'Constant_73577', 'scores', 'scores/sink_port_0', 'NonZero_73574', 'Constant_73573', 'Squeeze_73575', 'Constant_73572', 'boxes', 'boxes/sink_port_0']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="64" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
